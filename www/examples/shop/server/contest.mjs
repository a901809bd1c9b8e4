import { Refusal } from "./refusal.mjs";
import { checkReplay, normalForm } from "./replay.mjs";
import { weekOf } from "./week.mjs";

/** @param {unknown} value */
function checkName(value) {
  const name = typeof value === "string" ? value.normalize().trim().replace(/ +/g, " ") : "";
  const visible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(name);
  if (!visible || !/^\P{Cc}{1,20}$/u.test(name)) throw new Refusal("bad-name");
  return name;
}

/** The weekly leaderboard's rules. Nothing here waits, so two requests cannot share a ticket. */
export class Contest {
  #store;
  #level;
  #now;

  /**
   * @param {import("./store.mjs").Store} store
   * @param {string} level a level file's text
   */
  constructor(store, level, now = () => new Date()) {
    this.#store = store;
    this.#level = normalForm(level);
    this.#now = now;
  }

  #round() {
    return this.#store.round(weekOf(this.#now()), this.#level);
  }

  ranking() {
    const round = this.#round();
    return { week: round.week, scores: this.#store.best(round) };
  }

  issueTicket() {
    const round = this.#round();
    return { week: round.week, seed: round.seed, ticket: this.#store.addTicket(round) };
  }

  /**
   * A refused entry does not spend its ticket, so a player can correct a name.
   * @param {Record<string, unknown>} entry
   */
  enter({ ticket, name, replay }) {
    const round = this.#round();
    if (typeof ticket !== "string" || !this.#store.hasTicket(round, ticket)) {
      throw new Refusal("unknown-ticket");
    }
    if (this.#store.isUsed(ticket)) throw new Refusal("used-ticket");
    const entry = { ticket, name: checkName(name), ...checkReplay(replay, round) };
    const place = this.#store.addScore(round, entry);
    if (place === null) throw new Refusal("repeated-replay");
    return { score: entry.score, place };
  }
}
