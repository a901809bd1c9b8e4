// Gives a shadow root or a document a style sheet, in a way that a strict content policy allows.

/** Games on one page share a sheet. */
const sheets = /** @type {Map<string, CSSStyleSheet>} */ (new Map());

/**
 * Call it again whenever `scope` has joined a page. Tells whether the page's policy let it through.
 * @param {ShadowRoot | Document} scope @param {string} css
 */
export function applyStyle(scope, css) {
  // compat adoptedStyleSheets: this is the check for it.
  if (!scope.adoptedStyleSheets) return applyByElement(scope, css);
  let sheet = sheets.get(css);
  if (!sheet) {
    // compat CSSStyleSheet replaceSync: they came with `adoptedStyleSheets`.
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (scope.adoptedStyleSheets[0] !== sheet) scope.adoptedStyleSheets = [sheet];
  return true;
}

/**
 * For iOS before 16.4 and Firefox before 101. The element stays empty, so that one hash in a policy
 * allows it in every release. It forgets its rules whenever it leaves the page.
 * @param {ShadowRoot | Document} scope @param {string} css
 */
function applyByElement(scope, css) {
  const parent = scope instanceof Document ? scope.head : scope;
  const { sheet } =
    parent.querySelector("style") ?? parent.appendChild(document.createElement("style"));
  if (sheet?.cssRules.length === 0) sheet.insertRule(`@media all{${css}}`);
  return sheet !== null;
}
