// Chromium and a compressing server for dist/, with the means to measure a page.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";
import { launchChromium } from "../lib/browsers.js";
import { folderReply, listen, statusReply } from "../lib/server.js";
import { root } from "../lib/shell.js";

/** @typedef {Awaited<ReturnType<typeof openLab>>} Lab */

/** @typedef {"fast" | "slow" | "offline"} Line */

const SLOW = { latency: 150, bytesInASecond: 1_600_000 / 8 };

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page before its own scripts, and notes what happens in `window.probe`. */
function installProbe() {
  const probe = /** @type {Window["probe"]} */ ({ shift: 0 });
  window.probe = probe;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) probe.shift += Reflect.get(entry, "value");
  }).observe({ type: "layout-shift", buffered: true });

  probe.playable = new Promise((resolve) => {
    // A task queued from a frame's callback runs once that frame is painted.
    const painted = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    addEventListener("tilefall-ready", painted, { once: true });
  });
  addEventListener("tilefall-ready", ({ target }) => Object.assign(probe, { game: target }));

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiateStreaming(...args);
    Object.assign(probe, { memory: result.instance.exports.memory });
    return result;
  };
}

/** @param {boolean} cpuTime */
export async function openLab(cpuTime) {
  /** @type {Map<string, import("../lib/server.js").Reply>} */
  const replies = new Map();
  /** @type {Line} */
  let line = "fast";
  const server = await listen(async (path) => {
    if (line === "offline") return statusReply(503);
    let reply = replies.get(path);
    if (!reply) {
      reply = await folderReply(join(root, "dist"), path);
      reply.body = brotliCompressSync(reply.body);
      reply.headers["content-encoding"] = "br";
      replies.set(path, reply);
    }
    if (line === "slow")
      await sleep(SLOW.latency + (1000 * reply.body.length) / SLOW.bytesInASecond);
    return reply;
  });
  const browser = await launchChromium({ whole: true });

  /** The browser's own throttling does not reach a service worker, and this does. @param {Line} to */
  function setLine(to) {
    line = to;
  }

  /**
   * Opens the game in a fresh profile that has `stored` in its storage. `slow` is 1.6 Mbit/s,
   * 150 ms and a quarter of the CPU.
   */
  async function open(query = "", { slow = false, stored = {} } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const devtools = await page.context().newCDPSession(page);
    const slowCpu = () => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    if (slow) {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: SLOW.latency,
        downloadThroughput: SLOW.bytesInASecond,
        uploadThroughput: SLOW.bytesInASecond,
      });
      await slowCpu();
    }
    await page.addInitScript(installProbe);
    await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
    await page.goto(`${server.url}/${query}`, { waitUntil: "commit" });
    const playable = await page.evaluate(() => window.probe.playable);
    await devtools.send("Performance.enable", {
      timeDomain: cpuTime ? "threadTicks" : "timeTicks",
    });

    async function taskTime() {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
    }

    /**
     * The main thread's milliseconds of work in a span that starts with `action`.
     * @param {number} milliseconds @param {() => Promise<unknown>} [action]
     */
    async function workIn(milliseconds, action) {
      const before = await taskTime();
      await Promise.all([action?.(), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
      return (await taskTime()) - before;
    }

    /** The main thread's longest task during `action`. @param {() => Promise<unknown>} action */
    async function longestTask(action) {
      // Finer categories would slow the tasks that they record.
      await browser.startTracing(page, { categories: ["toplevel"] });
      await action();
      /** @type {{ name: string, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
      const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
      const mains = events
        .filter(({ args }) => args.name === "CrRendererMain")
        .map(({ tid }) => tid);
      const tasks = events.filter(
        ({ name, tid }) => name.endsWith("::RunTask") && mains.includes(tid),
      );
      return Math.max(...tasks.map((task) => (cpuTime ? task.tdur : task.dur) ?? 0)) / 1000;
    }

    return { page, devtools, playable, slowCpu, workIn, longestTask };
  }

  const close = () => browser.close().then(server.close);
  return { browser, url: server.url, open, setLine, close };
}
