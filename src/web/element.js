// The class behind <tile-fall>. It only passes calls and browser chores to and from Rust.

import { ATTRIBUTES, reflectAttributes, takeEarlyProperties } from "./element/attributes.js";
import { followColors } from "./element/colors.js";
import { fetchUpTo, messageOf } from "./element/files.js";
import { fit } from "./element/fit.js";
import { followPictures } from "./element/pictures.js";
import { waysToShare } from "./element/sharing.js";
import { applyStyle } from "./element/sheet.js";
import { ownSounds } from "./element/sounds.js";

/**
 * @typedef {import("./types.js").State} State
 * @typedef {import("./types.js").Turn} Turn
 *
 * @typedef {object} Requests What the Rust side of an element answers; see element.rs.
 * @property {(memory?: string) => void} start Reads the attributes, and starts their game.
 * @property {() => void} restyle Reads the attributes that keep the game.
 * @property {() => string} close Lets go of the page. Returns the memory for the next `start`.
 * @property {() => boolean} isSettled
 * @property {() => State} state
 * @property {() => [number, number][]} legalMoves
 * @property {() => number[]} legalFires
 * @property {() => string} replay
 * @property {(a: number, b: number) => Turn} swap
 * @property {(cell: number) => Turn} fire
 * @property {(name: string, cells: number[]) => Turn} boost
 * @property {() => void} restart
 * @property {(text: string) => void} loadLevel
 * @property {(hash: string) => void} openLink
 * @property {() => void} closeDialog
 * @property {(text: string | null) => void} handPack It is played from the next `start` on.
 * @property {(text: string | null) => void} handWords They hold from the next `start` or `restyle`.
 * @property {(seed?: number) => void} allow
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => boolean} isPaused
 * @property {() => import("./types.js").Progress} progress
 * @property {() => string} exportSave
 * @property {(text: string) => void} importSave
 * @property {(file: Uint8Array, failure?: string) => void} fetched Answers `fetchFile`.
 * @property {(file: Uint8Array, failure?: string) => void} wordsFetched So does this.
 * @property {(file: Uint8Array) => void} fileRead Answers `readFile`.
 * @property {() => void} copied Answers `copy`, if that worked.
 *
 * @typedef {object} Controller
 * @property {<R extends keyof Requests>(request: R, ...args: Parameters<Requests[R]>) => ReturnType<Requests[R]>} ask
 * @property {() => void} free
 */

const TAG = "tile-fall";
const CRASHED = "Tilefall has stopped. Please reload the page. 游戏已停止，请刷新页面。";
const UNSTYLED =
  "This browser is too old for the game on this page. 浏览器版本太旧，无法运行游戏。";

/** What each element on the page does if the module, which they all share, panics. */
const crashHandlers = /** @type {Set<() => void>} */ (new Set());

export function reportCrash() {
  queueMicrotask(() => {
    for (const handle of crashHandlers) handle();
  });
}

/**
 * @param {string} style
 * @param {(host: HTMLElement, root: ShadowRoot, port: object) => Controller} create
 */
export function defineElement(style, create) {
  if (!globalThis.customElements || customElements.get(TAG)) return;

  class TileFall extends HTMLElement {
    static observedAttributes = Object.keys(ATTRIBUTES);

    // A stand-in may have held the element's place while the module loaded.
    #root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    /** @type {Controller | undefined} */
    #controller;
    /** @type {string | undefined} The game, while the element is off the page. */
    #memory;
    /** @type {"game" | "look" | undefined} What Rust has yet to read. */
    #stale;
    /** @type {(() => void)[]} */
    #waiting = [];
    /** @type {Map<string, AbortController>} The latest fetch for each kind of answer. */
    #fetches = new Map();
    /** @type {{ pack: string | null, words: string | null }} They outlast a stay off the page. */
    #handed = { pack: null, words: null };
    #sounds = ownSounds((message) => this.#emit("tilefall-error", { message }));
    /** @type {{ refresh(): void, stop(): void } | undefined} */
    #surroundings;

    constructor() {
      super();
      this.#root.replaceChildren();
      takeEarlyProperties(this);
    }

    connectedCallback() {
      if (this.#controller) this.#dress();
      this.#syncSoon();
    }

    disconnectedCallback() {
      this.#syncSoon();
    }

    /** @type {(name: string, before: string | null, after: string | null) => void} */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      // An address takes the place of what was handed over before it.
      if (name === "pack" || name === "src") this.#hand("pack", null);
      if (name === "words") this.#hand("words", null);
      this.#stale = ATTRIBUTES[name][1] === "game" ? "game" : (this.#stale ?? "look");
      this.#syncSoon();
    }

    get state() {
      return this.#app().ask("state");
    }

    /** @type {(a: number, b: number) => Turn} */
    swap(a, b) {
      return this.#app().ask("swap", a, b);
    }

    /** @type {(cell: number) => Turn} */
    fire(cell) {
      return this.#app().ask("fire", cell);
    }

    /** @type {(name: string, ...cells: number[]) => Turn} */
    boost(name, ...cells) {
      return this.#app().ask("boost", name, cells);
    }

    legalMoves() {
      return this.#app().ask("legalMoves");
    }

    legalFires() {
      return this.#app().ask("legalFires");
    }

    /** @returns {Promise<void>} */
    settled() {
      return new Promise((resolve) => {
        if (this.#app().ask("isSettled")) resolve();
        else this.#waiting.push(resolve);
      });
    }

    restart() {
      this.#app().ask("restart");
    }

    /** @param {string} text */
    loadLevel(text) {
      this.#app().ask("loadLevel", text);
    }

    /** @param {string} text */
    loadPack(text) {
      const app = this.#app();
      this.#hand("pack", text ?? "");
      app.ask("start");
    }

    /** @param {string | null} text */
    setWords(text) {
      const app = this.#app();
      this.#hand("words", text);
      app.ask("restyle");
    }

    /** @param {Record<string, string | null>} sounds */
    setSounds(sounds) {
      return this.#sounds.set(sounds);
    }

    /** @param {{ seed?: number }} [options] */
    start(options) {
      this.#app().ask("allow", options?.seed);
    }

    pause() {
      this.#app().ask("pause");
    }

    resume() {
      this.#app().ask("resume");
    }

    get paused() {
      return this.#app().ask("isPaused");
    }

    get progress() {
      return this.#app().ask("progress");
    }

    exportSave() {
      return this.#app().ask("exportSave");
    }

    /** @param {string} text */
    importSave(text) {
      this.#app().ask("importSave", text);
    }

    /** @param {string} hash */
    openLink(hash) {
      let decoded = String(hash);
      try {
        decoded = decodeURIComponent(decoded);
      } catch {
        // Left as it is, the reader names the stray percent sign.
      }
      this.#app().ask("openLink", decoded);
    }

    closeDialog() {
      this.#app().ask("closeDialog");
    }

    replay() {
      return this.#app().ask("replay");
    }

    // Waiting a microtask lets a move within the page, or several attributes, count as one change.
    #syncSoon() {
      queueMicrotask(() => (this.isConnected ? this.#app() : this.#release()));
    }

    /** Throws if the text is bad. @param {"pack" | "words"} what @param {string | null} text */
    #hand(what, text) {
      this.#controller?.ask(what === "pack" ? "handPack" : "handWords", text);
      this.#handed[what] = text;
    }

    /** The controller, up to date with the attributes. */
    #app() {
      const fresh = !this.#controller;
      const stale = this.#stale;
      this.#stale = undefined;
      this.#controller ??= create(this, this.#root, this.#port());
      const controller = this.#controller;
      if (fresh) {
        this.#surroundings = this.#followPage();
        this.#dress();
        crashHandlers.add(this.#crash);
        this.#hand("pack", this.#handed.pack);
        this.#hand("words", this.#handed.words);
        this.#syncSoon();
      }
      const memory = fresh && stale !== "game" ? this.#memory : undefined;
      if (fresh || stale === "game") controller.ask("start", memory);
      else if (stale) controller.ask("restyle");
      return controller;
    }

    /** Keeps the game suited to its size on the page, and to the page's colours and pictures. */
    #followPage() {
      const root = /** @type {HTMLElement} */ (this.#root.querySelector(".root"));
      const readColors = followColors(root);
      const tryPictures = followPictures(root, (message) =>
        this.#emit("tilefall-error", { message }),
      );
      const refresh = () => {
        readColors();
        tryPictures();
        fit(root);
      };
      const observer = new ResizeObserver(refresh);
      observer.observe(root);
      return { refresh, stop: () => observer.disconnect() };
    }

    #dress() {
      if (!this.isConnected) return;
      if (applyStyle(this.#root, style)) this.#surroundings?.refresh();
      else this.#giveUp(UNSTYLED);
    }

    #release() {
      const controller = this.#controller;
      if (!controller) return;
      this.#memory = controller.ask("close");
      this.#controller = undefined;
      controller.free();
      this.#sounds.setMusicVolume(0);
      this.#surroundings?.stop();
      this.#surroundings = undefined;
      this.#root.replaceChildren();
      crashHandlers.delete(this.#crash);
      this.#wake();
    }

    #wake() {
      for (const resolve of this.#waiting.splice(0)) resolve();
    }

    #crash = () => this.#giveUp(CRASHED);

    /** @param {string} message */
    #giveUp(message) {
      const notice = document.createElement("p");
      notice.setAttribute("role", "alert");
      notice.textContent = message;
      this.#root.replaceChildren(notice);
      // The listeners may call back in, so they wait until the game has started.
      queueMicrotask(() => this.#emit("tilefall-error", { message }));
      this.#wake();
    }

    /** @type {(name: string, detail: unknown) => void} */
    #emit = (name, detail) => {
      // A board of another shape may have changed the element's height.
      if (name === "tilefall-start" || name === "tilefall-request") this.#surroundings?.refresh();
      if (name === "tilefall-save") {
        // Most pages never read it, and writing it out takes a while.
        const get = () => this.exportSave();
        detail = Object.defineProperty({}, "save", { get, enumerable: true });
      }
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    };

    #port() {
      return {
        emit: this.#emit,
        changed: () => {
          if (this.#waiting.length && this.#controller?.ask("isSettled")) this.#wake();
        },
        ownSound: this.#sounds.ownSound,
        setMusicVolume: this.#sounds.setMusicVolume,
        wakeMusic: this.#sounds.wakeMusic,
        /** @type {(answer: "fetched" | "wordsFetched", url: string | undefined, limit: number) => Promise<void>} */
        fetchFile: async (answer, url, limit) => {
          this.#fetches.get(answer)?.abort();
          const stop = new AbortController();
          this.#fetches.set(answer, stop);
          if (url === undefined) return;
          let file = new ArrayBuffer(0);
          let failure;
          try {
            file = await fetchUpTo(url, limit, stop);
          } catch (error) {
            failure = messageOf(error);
          }
          if (this.#fetches.get(answer) !== stop) return;
          this.#controller?.ask(answer, new Uint8Array(file), failure);
        },
        /** @type {(input: HTMLInputElement, limit: number) => Promise<void>} */
        readFile: async (input, limit) => {
          const file = input.files?.[0];
          if (!file) return;
          const reading = file.slice(0, limit + 1).arrayBuffer();
          const bytes = await reading.catch(() => new ArrayBuffer(0));
          input.value = "";
          this.#controller?.ask("fileRead", new Uint8Array(bytes));
        },
        ...waysToShare(() => this.#controller?.ask("copied")),
        /** @param {number} ms */
        vibrate: (ms) => {
          if (navigator.userActivation?.hasBeenActive && window === top) navigator.vibrate?.(ms);
        },
      };
    }
  }
  reflectAttributes(TileFall.prototype);
  customElements.define(TAG, TileFall);
}
