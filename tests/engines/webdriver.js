// Firefox and WebKit over plain WebDriver calls. Playwright drives only its own builds of them, and
// the WebDriver clients on npm need a newer Node than this project does.

import { spawn } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { findFirefox, findOldestFirefox } from "../../scripts/lib/browsers.js";
import { listen } from "../../scripts/lib/server.js";

const gecko = (find) => (port) => ({
  command: ["geckodriver", `--port=${port}`, "--websocket-port=0"],
  capabilities: { "moz:firefoxOptions": { binary: find(), args: ["-headless"] } },
});

const DRIVERS = {
  firefox: gecko(findFirefox),
  "firefox-99": gecko(findOldestFirefox),
  webkit: (port) => ({
    command: [
      "xvfb-run",
      "-a",
      "-s",
      "-screen 0 1280x1024x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    capabilities: {},
  }),
};

/** WebDriver's code for each key. */
const KEYS = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Escape: "\uE00C",
};

async function freePort() {
  const server = await listen(() => {});
  server.close();
  return new URL(server.url).port;
}

async function call(method, url, body) {
  const headers = { "content-type": "application/json" };
  const signal = AbortSignal.timeout(120_000);
  const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

async function untilListening(address) {
  for (let tries = 600; ; tries--) {
    try {
      return await call("GET", `${address}/status`);
    } catch (error) {
      if (tries === 0) throw error;
      await delay(100);
    }
  }
}

/** Starts a browser that lasts until the test `t` ends. */
export async function startBrowser(t, engine) {
  const port = await freePort();
  const { command, capabilities } = DRIVERS[engine](port);
  // In a group of its own, so that the display and the browser end with the driver.
  const driver = spawn(command[0], command.slice(1), { stdio: "ignore", detached: true });
  let session;
  t.after(async () => {
    if (session) await call("DELETE", session).catch(() => {});
    process.kill(-driver.pid);
  });
  const address = `http://127.0.0.1:${port}`;
  await untilListening(address);
  const request = { capabilities: { alwaysMatch: capabilities } };
  session = `${address}/session/${(await call("POST", `${address}/session`, request)).sessionId}`;

  const post = (path, body = {}) => call("POST", `${session}/${path}`, body);
  const act = (source) => post("actions", { actions: [source] });
  await post("window/rect", { width: 900, height: 900 });
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (work, ...args) =>
      post("execute/sync", { script: `return (${work})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    /** Presses the mouse at the first point, moves through the rest, and lets go. */
    stroke(...points) {
      const move = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [move(points[0]), down, ...points.slice(1).map(move), up];
      return act({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions });
    },
    press(...names) {
      const keys = names.map((name) => KEYS[name]);
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return act({ type: "key", id: "keyboard", actions });
    },
  };
}
