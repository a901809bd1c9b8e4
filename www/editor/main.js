import init, { define, openEditor } from "../../build/editor/tilefall.js";

const address = new URL("worker.js", import.meta.url).href;
// A page that requires Trusted Types starts a worker only from an address that a policy made.
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("tilefall-editor", {
  createScriptURL: () => address,
});

init()
  .then(() => {
    define();
    openEditor(() => new Worker(policy?.createScriptURL("") ?? address, { type: "module" }));
  })
  .catch((error) => {
    console.error("The Tilefall editor could not start.", error);
    document.querySelector(".apology")?.removeAttribute("hidden");
  });
