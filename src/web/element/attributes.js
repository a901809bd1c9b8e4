// The element's attributes, and the property that reflects each.

/**
 * How a property's value is read from an attribute, and written to it. `null` is no attribute.
 * @typedef {{ read(text: string | null): unknown, write(value: unknown): string | null }} Type
 */

/** @type {Type} */
const TEXT = { read: (text) => text, write: (value) => (value == null ? null : String(value)) };

/** @type {Type} */
const NUMBER = { ...TEXT, read: (text) => (text === null ? null : Number(text)) };

/** Off unless it is there. Frameworks pass on `""` and `"false"` as they were written. @type {Type} */
const FLAG = {
  read: (text) => text !== null && text !== "false",
  write: (value) => (value === "" || (value && value !== "false") ? "" : null),
};

/** On unless it is turned off. @type {Type} */
const SWITCH = {
  read: (text) => !/^\s*(off|false)\s*$/i.test(text ?? ""),
  write: (value) => (typeof value === "boolean" ? (value ? "on" : "off") : TEXT.write(value)),
};

/**
 * Each attribute's type, and what a change to it alters: the `game`, or only its `look`.
 * @type {Record<string, [Type, "game" | "look"]>}
 */
export const ATTRIBUTES = {
  mode: [TEXT, "game"],
  opening: [TEXT, "game"],
  rows: [NUMBER, "game"],
  cols: [NUMBER, "game"],
  kinds: [NUMBER, "game"],
  moves: [NUMBER, "game"],
  seconds: [NUMBER, "game"],
  seed: [NUMBER, "game"],
  specials: [SWITCH, "game"],
  refill: [TEXT, "game"],
  rules: [NUMBER, "game"],
  level: [NUMBER, "game"],
  src: [TEXT, "game"],
  pack: [TEXT, "game"],
  storage: [TEXT, "game"],
  hold: [FLAG, "look"],
  hide: [TEXT, "look"],
  words: [TEXT, "look"],
  menu: [FLAG, "look"],
  lang: [TEXT, "look"],
  muted: [FLAG, "look"],
  theme: [TEXT, "look"],
  "share-url": [TEXT, "look"],
  "editor-url": [TEXT, "look"],
};

/** @param {string} attribute */
const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Gives each attribute a property, unless every element has it already. @param {HTMLElement} prototype */
export function reflectAttributes(prototype) {
  for (const [name, [type]] of Object.entries(ATTRIBUTES)) {
    if (propertyOf(name) in prototype) continue;
    Object.defineProperty(prototype, propertyOf(name), {
      configurable: true,
      enumerable: true,
      get() {
        return type.read(this.getAttribute(name));
      },
      set(value) {
        const text = type.write(value);
        if (text === null) this.removeAttribute(name);
        else this.setAttribute(name, text);
      },
    });
  }
}

/** Takes in the properties that were set before the element was defined. @param {HTMLElement} element */
export function takeEarlyProperties(element) {
  const properties = Object.keys(ATTRIBUTES).map(propertyOf);
  for (const [key, value] of Object.entries(element)) {
    if (properties.includes(key)) {
      Reflect.deleteProperty(element, key);
      Reflect.set(element, key, value);
    } else if (key.startsWith("__reactProps$") && value?.specials === false) {
      // On an element that is not defined yet, React writes `false` as no attribute at all.
      Reflect.set(element, "specials", false);
    }
  }
}
