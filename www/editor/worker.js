// The bots play here, so that the page stays free.

import init, { runChore } from "../../build/editor/tilefall.js";

const ready = init();

addEventListener("message", async ({ data }) => {
  try {
    await ready;
    postMessage(runChore(data, (/** @type {number} */ percent) => postMessage(percent)));
  } catch (error) {
    // The page hears of an error, but not of a broken promise.
    reportError(error);
  }
});
