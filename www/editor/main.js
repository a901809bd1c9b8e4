import init, { define, openEditor } from "../../build/editor/tilefall.js";
import { isTooOld } from "../stand-in.js";

const SCRIPTS = ["worker.js", "service-worker.js"];
// A page that requires Trusted Types starts a worker only from an address that a policy made.
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("tilefall-editor", {
  createScriptURL: (/** @type {string} */ name) => (SCRIPTS.includes(name) ? beside(name) : ""),
});

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;
/** @param {string} name @returns {string} */
const script = (name) => policy?.createScriptURL(name) ?? beside(name);

/** Only a built site has the service worker, which keeps the editor's files. */
async function keepForOffline() {
  if (!document.documentElement.hasAttribute("data-installable")) return;
  try {
    await navigator.serviceWorker?.register(script("service-worker.js"));
  } catch (error) {
    console.info("The Tilefall editor will not be available offline.", error);
  }
}

async function start() {
  await init();
  define();
  openEditor(() => new Worker(script("worker.js"), { type: "module" }));
  await keepForOffline();
}

if (isTooOld()) document.querySelector(".too-old")?.removeAttribute("hidden");
else
  start().catch((error) => {
    console.error("The Tilefall editor could not start.", error);
    document.querySelector(".apology")?.removeAttribute("hidden");
  });
