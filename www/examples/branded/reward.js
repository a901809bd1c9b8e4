const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const invitation = status.textContent;

document.addEventListener("tilefall-start", () => {
  status.textContent = invitation;
});

document.addEventListener("tilefall-end", ({ detail: { state } }) => {
  status.textContent =
    state.status === "won" ? `Blended, with ${state.score} points!` : "Not quite. Try again?";
});
