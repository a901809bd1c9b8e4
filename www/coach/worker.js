// Answers one question, so that the page stays free. The page brings the module, since a worker
// that was made from a blob may not be allowed to fetch it.

import { begin } from "./mind.js";

addEventListener("message", async ({ data: { module, question } }) => {
  try {
    const step = await begin(module, question);
    for (let news, told; typeof news !== "string"; told = news) {
      news = step();
      if (news !== told) postMessage(news);
    }
  } catch (error) {
    console.info("The Tilefall coach failed.", error);
    postMessage("");
  }
});

// The first message tells the page that the worker runs.
postMessage(0);
