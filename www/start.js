import init, { define } from "../pkg/tilefall.js";

// The game's own translations are inside the module that did not load.
const FAILED = {
  en: "The game could not be loaded. Check your connection, then reload the page.",
  zh: "游戏加载失败。请检查网络连接，然后刷新页面。",
};

/** Makes every `<tile-fall>`, present or yet to come, say that the game did not load. */
function defineApology() {
  class Apology extends HTMLElement {
    connectedCallback() {
      if (this.shadowRoot) return;
      const asked = this.closest("[lang]")?.getAttribute("lang") || navigator.language;
      const lang = /^zh/i.test(asked) ? "zh" : "en";
      const message = FAILED[lang];
      const text = Object.assign(document.createElement("p"), { lang, textContent: message });
      text.setAttribute("role", "alert");
      text.style.cssText =
        "margin:0;padding:3em 1em;background:#12102b;color:#fff;font:1rem/1.5 system-ui,sans-serif;text-align:center";
      this.attachShadow({ mode: "open" }).append(text);
      const event = { bubbles: true, composed: true, detail: { message } };
      this.dispatchEvent(new CustomEvent("tilefall-error", event));
    }
  }
  if (!customElements.get("tile-fall")) customElements.define("tile-fall", Apology);
}

/** Loads the module and defines `<tile-fall>`. Tells whether the module loaded. */
export async function start() {
  try {
    await init();
  } catch (error) {
    console.error("Tilefall could not load its WebAssembly module.", error);
    defineApology();
    return false;
  }
  define();
  return true;
}
