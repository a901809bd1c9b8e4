/**
 * The page's element with that id. The tag gives it its type.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {string} id
 * @param {Tag} tag
 */
export function byId(id, tag) {
  const element = document.querySelector(`${tag}#${id}`);
  if (!element) throw new Error(`the page has no <${tag} id="${id}">`);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}
