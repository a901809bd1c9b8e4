import { byId } from "./dom.js";

// Anyone can read this file, so the code is no secret. One that must be earned comes from a server.
const CODE = "RUTA-15";

/**
 * The coupon follows from the game's saved progress, so it outlasts a reload.
 * @param {HTMLElementTagNameMap["tile-fall"]} game
 */
export function offerCoupon(game) {
  function show() {
    if (!game.progress) return;
    const { won, levels } = game.progress;
    const earned = won === levels.length;
    byId("progress", "progress").max = levels.length;
    byId("progress", "progress").value = won;
    byId("progress-text", "label").textContent = `${won} de ${levels.length} niveles superados`;
    byId("coupon", "p").hidden = !earned;
    for (const code of document.querySelectorAll(".code")) code.textContent = earned ? CODE : "";
  }
  game.addEventListener("tilefall-ready", show);
  game.addEventListener("tilefall-end", show);
}
