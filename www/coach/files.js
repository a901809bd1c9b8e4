// The coach's two files, which are fetched on first use.

import { download } from "../download.js";

// A bundler finds the files by this form, and the site's build puts other names in it.
const moduleAddress = () => new URL("./coach.wasm", import.meta.url);
const scriptAddress = () => new URL("./coach-worker.js", import.meta.url);

/** @type {ArrayBuffer | undefined} */
let module;
let script = "";

/** The module's bytes. After a failure, a new call tries again. */
export async function coachModule() {
  const bytes = module ?? (await download(moduleAddress()));
  // An error page may come with any status.
  if (new Uint8Array(bytes, 0, 4).join() !== "0,97,115,109") throw new Error("no module came");
  module = bytes;
  return bytes;
}

/** An address that this page may start the worker from, as far as its origin goes. */
async function ownAddress() {
  const address = scriptAddress();
  if (address.origin === self.origin || address.protocol === "data:") return address.href;
  return URL.createObjectURL(new Blob([await download(address)], { type: "text/javascript" }));
}

/** What `new Worker` takes. Under Trusted Types that must come from a policy. */
export async function workerScript() {
  if (script) return script;
  const address = await ownAddress();
  const policies = Reflect.get(self, "trustedTypes");
  const policy = policies?.createPolicy("tilefall-coach", { createScriptURL: () => address });
  script = policy ? policy.createScriptURL("") : address;
  return script;
}
