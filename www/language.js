// Scripts that run before the module choose a language as its `Language::from_tag` does.

/** The one of `codes` that speaks for a language tag, if any. @param {string} tag @param {string[]} codes */
export function spokenAs(tag, codes) {
  const asked = tag.trim().toLowerCase();
  const [language, second] = asked.split(/[-_]/);
  const isTraditional = language === "zh" && /^(hant|tw|hk|mo)$/.test(second);
  const find = (/** @type {string} */ wanted) => codes.find((it) => it.toLowerCase() === wanted);
  return find(asked) || find(isTraditional ? "zh-hant" : language);
}
