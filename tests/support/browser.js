// Pages in Chromium that fail their test if they log an error. They need `npm run build`.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { settled } from "./game.js";
import { hurryAnimations, stopPainting } from "./paint.js";
import { serve } from "./server.js";

let launched;

/** The one browser of this test file. The first call may give it the options of `launchChromium`. */
export function browser(options) {
  launched ??= launchChromium(options);
  return launched;
}

const sites = [];

// Servers outlive the pages, or a late request such as the favicon's would fail and be logged.
after(async () => {
  await (await launched)?.close();
  await Promise.all(sites.map((site) => site.close()));
});

/** `serve`, for the test `t`. */
export async function serveFor(t, options) {
  const site = await serve(options);
  t.after(() => sites.push(site));
  return site;
}

/**
 * A blank page in a fresh profile. When the test `t` ends, it fails if any page of the profile
 * threw, or logged an error that no pattern in `allow` matches. `init` runs before each document's
 * scripts. Only a `painted` page is painted all the time, and only that or an `animated` one runs its
 * CSS animations at their own speed. Other options go to Playwright's `newContext`.
 */
export async function newPage(t, { allow = [], init, painted, animated, ...options } = {}) {
  const defaults = { viewport: { width: 900, height: 800 }, locale: "en-US" };
  const context = await (await browser()).newContext({ ...defaults, ...options });
  const errors = [];
  context.on("weberror", (event) => errors.push(String(event.error().stack || event.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  t.after(async () => {
    await context.close();
    const unexpected = errors.filter((error) => !allow.some((pattern) => pattern.test(error)));
    assert.deepEqual(unexpected, [], "the console is clean");
  });
  if (!painted) await context.addInitScript(stopPainting);
  if (init) await context.addInitScript(init);
  const page = await context.newPage();
  if (!painted && !animated) await hurryAnimations(page);
  return page;
}

/** Opens an address and waits for its first game to be ready. */
export async function openUrl(t, url, options) {
  const page = await newPage(t, options);
  await page.goto(url);
  await settled(page);
  return page;
}

/** Opens the full game. `address` is what follows the site's root, such as `?seed=7`. */
export async function openApp(t, address = "", options = {}) {
  const site = await serveFor(t);
  return openUrl(t, `${site.url}/${address}`, options);
}

/** A host page around `body`, which loads `script`. */
export function hostPage(body, { head = "", script = "/embed.js" } = {}) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <script type="module" src="${script}"></script>${head}<body>${body}</body></html>`;
}

/** Opens a host page around `body`. `files` and `headers` are the server's. */
export async function openHost(t, body, { head, script, files, headers, ...options } = {}) {
  const page = hostPage(body, { head, script });
  const site = await serveFor(t, { files: { "/host.html": page, ...files }, headers });
  return openUrl(t, `${site.url}/host.html`, options);
}

/** The markup of one game. An attribute whose value is `true` is written bare. */
export function tag(attributes = {}) {
  const quoted = (value) => String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const write = ([name, value]) => (value === true ? ` ${name}` : ` ${name}="${quoted(value)}"`);
  return `<tile-fall${Object.entries(attributes).map(write).join("")}></tile-fall>`;
}

/** Opens a host page with one game. `level` is a level file's text, served as its `src`. */
export function openGame(t, attributes = {}, { level, ...options } = {}) {
  if (level === undefined) return openHost(t, tag(attributes), options);
  const files = { "/test.level": level, ...options.files };
  return openHost(t, tag({ src: "/test.level", ...attributes }), { ...options, files });
}
