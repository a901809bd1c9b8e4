import { ask } from "./api.js";
import { byId } from "./dom.js";
import { showRanking } from "./ranking.js";
import { keepTicket, ticketFor } from "./ticket.js";

/**
 * Ignores a second press while the first is on its way. `disabled` would drop the keyboard's focus.
 * @param {HTMLButtonElement} button
 * @param {string} path
 * @param {object} body
 */
async function askOnce(button, path, body) {
  if (button.hasAttribute("aria-disabled")) return null;
  button.setAttribute("aria-disabled", "true");
  const answer = await ask(path, body);
  button.removeAttribute("aria-disabled");
  return answer;
}

/**
 * Begins each held game with the server's seed, and sends its replay back with its ticket.
 * @param {HTMLElementTagNameMap["tile-fall"]} game
 */
export function runWeekly(game) {
  const begin = byId("begin", "button");
  const form = byId("entry", "form");
  const send = byId("send", "button");
  const message = byId("entry-message", "p");
  /** @type {string | null} */
  let attempt = null;

  function showEntry() {
    const held = ticketFor(attempt);
    form.hidden = !held || held.place !== undefined;
    if (!held) message.textContent = "Esta partida no puede puntuar. Juega otra vez.";
    else message.textContent = held.place ? `¡Anotado! Entras en el puesto ${held.place}.` : "";
  }

  game.addEventListener("tilefall-request", ({ detail }) => {
    attempt = detail.attempt;
  });

  // This also fires for a game that is resumed on its end screen, which `tilefall-end` does not.
  game.addEventListener("tilefall-start", ({ detail }) => {
    attempt = detail.attempt;
    showEntry();
  });

  // Asking on a press, not on the request, spends no ticket on a visitor who only looks.
  begin.addEventListener("click", async () => {
    const answer = await askOnce(begin, "tickets", {});
    if (!answer) return;
    byId("begin-message", "p").textContent = answer.ok ? "" : answer.message;
    if (!answer.ok) return;
    keepTicket({ attempt, ticket: answer.data.ticket });
    game.start({ seed: answer.data.seed });
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const held = ticketFor(attempt);
    if (!held) return;
    const name = byId("name", "input").value;
    const answer = await askOnce(send, "scores", {
      ticket: held.ticket,
      name,
      replay: game.replay(),
    });
    if (!answer) return;
    // The player may have begun another game meanwhile, whose ticket must stay.
    if (ticketFor(attempt) === held) {
      if (answer.ok) keepTicket({ ...held, place: answer.data.place });
      showEntry();
      if (!answer.ok) message.textContent = answer.message;
    }
    await showRanking();
  });
}
