// The plural rules of each language, which the browser knows.

const known = /** @type {Map<string, Intl.PluralRules>} */ (new Map());

/** @param {string} tag */
function rulesFor(tag) {
  try {
    return new Intl.PluralRules(tag);
  } catch {
    // A host's `lang` may be no language tag at all.
    return new Intl.PluralRules("en");
  }
}

/** @param {string} tag @param {number} number */
export function pluralForm(tag, number) {
  const rules = known.get(tag) ?? rulesFor(tag);
  known.set(tag, rules);
  return rules.select(number);
}
