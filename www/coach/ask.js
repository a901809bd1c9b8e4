// Puts a question to the coach. The build makes this the `coach.js` that `src/web/thinker.rs` calls.

import { coachModule, workerScript } from "./files.js";
import { begin } from "./mind.js";

/** @typedef {import("./mind.js").News} News */

/** How long the coach goes on before it lets the page have a turn, in milliseconds. */
const SLICE = 10;

/** A worker that runs, or nothing where the page allows none. @returns {Promise<Worker | void>} */
async function startWorker() {
  try {
    const worker = new Worker(await workerScript());
    await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return worker;
  } catch (error) {
    console.info("The Tilefall coach has no worker, and works on the page.", error);
  }
}

/**
 * `hear` gets the progress and then the answer, which is empty if the coach failed. It gets nothing
 * after `cancel`.
 * @param {string} question @param {(news: News) => void} hear
 */
export function askCoach(question, hear) {
  let isOver = false;
  const starting = startWorker();

  function cancel() {
    isOver = true;
    // A busy worker reads no message, so the only way to stop it is to end it.
    starting.then((worker) => worker?.terminate());
  }

  /** @param {News} news */
  function tell(news) {
    if (isOver) return;
    if (typeof news === "string") cancel();
    hear(news);
  }

  /** @param {unknown} error */
  function fail(error) {
    console.info("The Tilefall coach failed.", error);
    tell("");
  }

  /** @param {ArrayBuffer} module */
  async function thinkOnPage(module) {
    const step = await begin(module, question);
    while (!isOver) {
      const pause = performance.now() + SLICE;
      let news = step();
      while (typeof news === "number" && performance.now() < pause) news = step();
      tell(news);
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  async function think() {
    const [module, worker] = await Promise.all([coachModule(), starting]);
    if (!worker) return thinkOnPage(module);
    worker.onmessage = ({ data }) => tell(data);
    worker.onerror = fail;
    worker.postMessage({ module, question });
  }

  think().catch(fail);
  return { cancel };
}
