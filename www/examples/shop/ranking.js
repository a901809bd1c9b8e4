import { ask, UNAVAILABLE } from "./api.js";
import { byId } from "./dom.js";

const DAY = new Intl.DateTimeFormat("es", { day: "numeric", month: "long", timeZone: "UTC" });

/** @param {{ name: string, score: number }} entry */
function row({ name, score }) {
  const item = document.createElement("li");
  // A name is text, never HTML, and <bdi> keeps its direction from spilling over the row.
  item.appendChild(document.createElement("bdi")).textContent = name;
  item.appendChild(document.createElement("b")).textContent = score.toLocaleString("es");
  return item;
}

/** Shows this week's best scores, and tells whether it could. */
export async function showRanking() {
  const answer = await ask("scores");
  const message = byId("ranking-message", "p");
  if (!answer.ok) {
    message.textContent = UNAVAILABLE;
    return false;
  }
  const { week, scores } = answer.data;
  const empty = scores.length === 0 ? " Aún no hay puntuaciones: ¡estrénala!" : "";
  message.textContent = `Semana del ${DAY.format(new Date(week))}.${empty}`;
  byId("ranking", "ol").replaceChildren(...scores.map(row));
  return true;
}
