import init, { define, openEditor } from "../../build/editor/tilefall.js";
import { isTooOld } from "../stand-in.js";

const address = new URL("worker.js", import.meta.url).href;
// A page that requires Trusted Types starts a worker only from an address that a policy made.
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("tilefall-editor", {
  createScriptURL: () => address,
});

async function start() {
  await init();
  define();
  openEditor(() => new Worker(policy?.createScriptURL("") ?? address, { type: "module" }));
}

if (isTooOld()) document.querySelector(".too-old")?.removeAttribute("hidden");
else
  start().catch((error) => {
    console.error("The Tilefall editor could not start.", error);
    document.querySelector(".apology")?.removeAttribute("hidden");
  });
