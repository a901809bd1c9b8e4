// The full game's address and history: shared links, and a Back button that closes a dialog.

const SHARED_LINK = /^#(level|replay|challenge)(=|%3D)/i;

/** @typedef {import("../pkg/tilefall.js").TileFallElement} Game */

/** The address of what is on the screen. The entry under a dialog's may hold an older one. */
let address = location.href;

function dropLink() {
  history.replaceState(history.state, "", location.pathname + location.search);
  address = location.href;
}

/**
 * Opens the link in the address, now and whenever that changes. A link stays there for as long as
 * its game is shown, so that a reload brings the same one.
 * @param {Game} game
 */
export function followLinks(game) {
  /** @type {"none" | "opening" | "open"} */
  let link = "none";
  let watching = false;
  const forget = () => {
    link = "none";
    dropLink();
  };
  const follow = () => {
    address = location.href;
    link = SHARED_LINK.test(location.hash) ? "opening" : "none";
    if (link === "opening") game.openLink(location.hash);
  };
  game.addEventListener("tilefall-screen", ({ detail }) => {
    watching = detail.replay;
  });
  game.addEventListener("tilefall-start", () => {
    if (link === "opening") link = "open";
    else if (link === "open" && !watching) forget();
  });
  game.addEventListener("tilefall-error", () => {
    if (link === "opening") forget();
  });
  addEventListener("hashchange", follow);
  follow();
}

/**
 * Gives dialogs one entry in the history, so that Back closes them. The entry outlives its dialog,
 * since taking it away would race with what the player does next; Back then passes through it.
 * @param {Game} game
 */
export function closeDialogsOnBack(game) {
  let closable = false;
  let onEntry = history.state === "dialog";
  const addEntry = () => {
    if (!closable || onEntry) return;
    history.replaceState("game", "");
    history.pushState("dialog", "");
    onEntry = true;
  };
  game.addEventListener("tilefall-screen", ({ detail }) => {
    closable = detail.closable;
    addEntry();
  });
  addEventListener("popstate", () => {
    const wentBack = onEntry && history.state === "game";
    onEntry = history.state === "dialog";
    if (!wentBack) return;
    history.replaceState("game", "", address);
    if (closable) game.closeDialog();
    else history.back();
    // One dialog may have led back to another.
    addEntry();
  });
}
