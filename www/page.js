// The page around the full game: its address, its colours, and its life as an installed app.

import { closeDialogsOnBack, followLinks } from "./address.js";
import { install } from "./install.js";
import { talkToParent } from "./parent.js";
import { start } from "./start.js";

/** The attributes that the address may set. `src`, `pack` and `words` are not: a link must not choose a server. */
const PARAMETERS =
  "mode opening rows cols kinds moves seconds seed specials refill rules level lang storage theme hide";
const FLAGS = ["menu", "muted", "hold"];
const COLORS = { dark: "#12102b", light: "#f3eefc" };

const game = /** @type {import("../pkg/tilefall.js").TileFallElement} */ (
  document.querySelector("tile-fall")
);
const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
const page = document.documentElement;
const themeColor = Object.assign(document.createElement("meta"), { name: "theme-color" });

function readAddress() {
  game.setAttribute("opening", "adventure");
  const query = new URLSearchParams(location.search);
  for (const name of PARAMETERS.split(" ")) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name, value);
  }
  for (const name of FLAGS.filter((name) => query.has(name))) {
    game.toggleAttribute(name, !/^(0|false|off|no)$/i.test(query.get(name) ?? ""));
  }
  const parentOrigin = query.get("parent");
  if (parentOrigin !== null && window !== parent) talkToParent(game, parentOrigin);
  game.setAttribute("share-url", location.href.split(/[?#]/)[0]);
}

/** @param {"dark" | "light"} theme */
function paint(theme) {
  page.style.cssText = `background:${COLORS[theme]};color-scheme:${theme}`;
  // In a frame this would keep the host's page from scrolling.
  if (window === top) page.style.overscrollBehavior = "none";
  themeColor.content = COLORS[theme];
}

// The heading is for screen readers, so it waits for the style that keeps it out of sight.
heading.style.cssText = "position:fixed;clip-path:inset(50%)";
heading.hidden = false;
document.head.append(themeColor);
document.body.style.margin = "0";
game.style.cssText = "position:fixed;top:0;left:0;width:100%;height:100%";
paint(matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
readAddress();
// The markup's language is no choice of the player's: without it the game follows the browser.
page.removeAttribute("lang");
game.addEventListener("tilefall-settings", ({ detail }) => {
  page.lang = detail.lang;
  paint(detail.theme);
});
// In a frame, the history and the storage are the host's business.
if (window === top) {
  closeDialogsOnBack(game);
  // Once there is a result to lose, the browser is asked not to clear the saves by itself.
  game.addEventListener("tilefall-end", () => navigator.storage?.persist?.(), { once: true });
}

start().then(async (started) => {
  if (!started) return;
  await game.settled();
  followLinks(game);
  // This runs once the board has been painted.
  requestAnimationFrame(() => setTimeout(install));
});
