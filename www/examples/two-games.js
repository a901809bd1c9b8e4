const games = [...document.querySelectorAll("tile-fall")];
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));

function showLead() {
  const [first, second] = games.map((game) => game.state.score);
  const leader = games[first > second ? 0 : 1].id;
  status.textContent =
    first === second ? "The scores are level." : `${leader} leads by ${Math.abs(first - second)}.`;
}

await customElements.whenDefined("tile-fall");
await Promise.all(games.map((game) => game.settled()));
document.addEventListener("tilefall-move", showLead);
document.addEventListener("tilefall-start", showLead);
