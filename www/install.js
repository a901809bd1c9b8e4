// What makes the page an app. First play needs none of it, so it is asked for afterwards.

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {string} rel @param {string} name */
function link(rel, name) {
  document.head.append(Object.assign(document.createElement("link"), { rel, href: beside(name) }));
}

/** Under Trusted Types a worker's address must come from a policy. @param {string} url */
function trusted(url) {
  const policies = Reflect.get(window, "trustedTypes");
  const policy = policies?.createPolicy("tilefall", { createScriptURL: () => url });
  return policy?.createScriptURL("") ?? url;
}

export async function install() {
  // In a frame the game is a guest on another's page.
  if (window.top !== window || !document.documentElement.hasAttribute("data-installable")) return;
  link("apple-touch-icon", "icon-192.png");
  link("manifest", "manifest.webmanifest");
  try {
    await navigator.serviceWorker?.register(trusted(beside("service-worker.js")));
  } catch (error) {
    console.info("Tilefall will not be available offline.", error);
  }
}
