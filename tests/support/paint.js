// Painting without a GPU takes much of a test's time. So a page is styled, laid out and takes input
// as usual, but is painted only while a test looks at it.

/** Runs in the page, before its own scripts. */
export function stopPainting() {
  if (window !== top) return;
  window.noPaint = new CSSStyleSheet();
  noPaint.replaceSync(":root { opacity: 0 }");
  document.adoptedStyleSheets.push(noPaint);
}

/** Has CSS animations and transitions end within a frame or two, which spares all their other frames. */
export async function hurryAnimations(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 100 });
}

/** Paints the page for as long as `look` takes, and returns its result. */
export async function whilePainted(page, look) {
  const paint = (isOn) => {
    noPaint.disabled = isOn;
  };
  await page.evaluate(paint, true);
  const seen = await look();
  await page.evaluate(paint, false);
  return seen;
}

/** A screenshot of a page or of a locator, with its animations at their end. */
export function screenshot(of, options) {
  const page = "goto" in of ? of : of.page();
  return whilePainted(page, () => of.screenshot({ animations: "disabled", ...options }));
}
