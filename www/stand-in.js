// What a <tile-fall> shows while the module loads, and in place of a game that cannot run.
// The apology is for browsers from 2018 on, so it calls nothing newer.

import { applyStyle } from "../src/web/element/sheet.js";
import { spokenAs } from "./language.js";

// The game's own translations are inside the module.
const WORDS = {
  en: {
    loading: "Loading…",
    failed: "The game could not be loaded. Check your connection, then reload the page.",
    tooOld: "This browser is too old for the game. Update it, or open this page in another one.",
  },
  es: {
    loading: "Cargando…",
    failed: "No se pudo cargar el juego. Comprueba tu conexión y recarga la página.",
    tooOld: "Este navegador es demasiado antiguo. Actualízalo o abre esta página en otro.",
  },
  ar: {
    loading: "جارٍ التحميل…",
    failed: "تعذّر تحميل اللعبة. تحقّق من الاتصال ثم أعد تحميل الصفحة.",
    tooOld: "هذا المتصفح قديم جدًا. حدّثه أو افتح الصفحة في متصفح آخر.",
  },
  zh: {
    loading: "加载中…",
    failed: "游戏加载失败。请检查网络连接，然后刷新页面。",
    tooOld: "浏览器版本太旧，无法运行游戏。请升级浏览器，或用其他浏览器打开本页。",
  },
  de: {
    loading: "Lädt …",
    failed: "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.",
    tooOld: "Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.",
  },
  fr: {
    loading: "Chargement…",
    failed: "Impossible de charger le jeu. Vérifie ta connexion, puis recharge la page.",
    tooOld: "Ce navigateur est trop ancien. Mets-le à jour ou ouvre cette page dans un autre.",
  },
  pt: {
    loading: "Carregando…",
    failed: "Não foi possível carregar o jogo. Confira sua conexão e recarregue a página.",
    tooOld: "Este navegador é antigo demais. Atualize-o ou abra esta página em outro.",
  },
  ja: {
    loading: "読み込み中…",
    failed: "ゲームを読み込めませんでした。接続を確認して、再読み込みしてください。",
    tooOld: "このブラウザは古すぎます。更新するか、別のブラウザで開いてください。",
  },
  ko: {
    loading: "불러오는 중…",
    failed: "게임을 불러오지 못했어요. 연결을 확인하고 새로고침해 주세요.",
    tooOld: "브라우저가 너무 오래됐어요. 업데이트하거나 다른 브라우저로 열어 주세요.",
  },
  "zh-Hant": {
    loading: "載入中…",
    failed: "遊戲載入失敗。請檢查網路連線，再重新整理頁面。",
    tooOld: "瀏覽器版本太舊，無法執行遊戲。請更新，或改用其他瀏覽器開啟。",
  },
};

/** The game's natural size, as `.room` in styles/layout.css has it. */
const PLACE = `:host{display:block;min-width:0;max-width:100%}:host([hidden]){display:none}
p{all:initial;display:block;position:relative;height:100%;border-radius:inherit;background:#8078ad22;color:inherit;contain:paint}
p::before{content:"";display:block;width:calc(var(--tilefall-size,min(90vw,480px)) + 28px);max-width:100%;
max-height:max(100vh - 204px,100px);max-height:max(100svh - 204px,100px);aspect-ratio:var(--cols)/var(--rows);padding-bottom:204px}
span{position:absolute;inset:0;display:grid;place-content:center;font:16px system-ui,sans-serif}`;

/** Cascade layers came with iOS 15.4 and Chrome 99, the oldest that the game is made for. */
export const isTooOld = () => !("CSSLayerBlockRule" in window && "WebAssembly" in window);

/** @param {Element} game @param {keyof typeof WORDS.en} key */
function wordsFor(game, key) {
  const asked = game.closest("[lang]")?.getAttribute("lang") || navigator.language;
  const lang = /** @type {keyof typeof WORDS} */ (spokenAs(asked, Object.keys(WORDS)) || "en");
  return { lang, dir: "auto", textContent: WORDS[lang][key] };
}

/** Gives each game on the page its size until it is defined, unless the page has filled it. */
export function holdPlaces() {
  for (const game of document.querySelectorAll("tile-fall:not(:defined)")) {
    const isShown = (/** @type {Node} */ child) =>
      child instanceof Element ? !child.slot : child instanceof Text && child.data.trim() !== "";
    if (game.shadowRoot || [...game.childNodes].some(isShown)) continue;
    const shadow = game.attachShadow({ mode: "open" });
    if (!applyStyle(shadow, PLACE)) continue;
    const place = shadow.appendChild(document.createElement("p"));
    for (const side of ["rows", "cols"]) {
      const cells = Number(game.getAttribute(side));
      place.style.setProperty(`--${side}`, `${cells >= 3 && cells <= 12 ? cells : 8}`);
    }
    place.append(Object.assign(document.createElement("span"), wordsFor(game, "loading")));
  }
}

/** Makes every `<tile-fall>`, present or yet to come, say why there is no game. @param {"failed" | "tooOld"} why */
export function defineApology(why) {
  class Apology extends HTMLElement {
    connectedCallback() {
      const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      if (shadow.querySelector("[role=alert]")) return;
      const text = Object.assign(document.createElement("div"), wordsFor(this, why));
      text.setAttribute("role", "alert");
      text.style.cssText =
        "padding:3em 1em;background:#12102b;color:#fff;font:1rem/1.5 system-ui,sans-serif;text-align:center";
      shadow.querySelector("p")?.remove();
      shadow.append(text);
      const event = { bubbles: true, composed: true, detail: { message: text.textContent } };
      this.dispatchEvent(new CustomEvent("tilefall-error", event));
    }

    /** Nothing will move, so a host that waits can go on. */
    settled() {
      return Promise.resolve();
    }
  }
  if (!customElements.get("tile-fall")) customElements.define("tile-fall", Apology);
}
