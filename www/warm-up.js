// The page has nothing to do while the module downloads. Meanwhile it has the browser set up what
// is slow on first use, and would otherwise hold up the first board.

/** The weights and sizes of the text around the board. */
const FONTS = ["600 16px", "600 14px", "700 11px", "700 12px", "800 19px", "800 26px"];

export function warmUp() {
  const samples = document.body.appendChild(document.createElement("div"));
  samples.style.cssText = "position:fixed";
  for (const font of FONTS) {
    const sample = samples.appendChild(document.createElement("p"));
    sample.style.font = `${font} ui-rounded,system-ui,sans-serif`;
    sample.textContent = "Moves 30";
  }
  samples.getBoundingClientRect();
  samples.remove();
  // The first local date loads the time zones.
  new Date().getDate();
  try {
    localStorage.getItem("");
  } catch {
    // The game says so itself if it cannot save.
  }
}
