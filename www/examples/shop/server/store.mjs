import { randomInt, randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import sqlite from "node-sqlite3-wasm";

// A round is one leaderboard. It has its level, so that an edit in midweek begins a new one.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rounds (
    id INTEGER PRIMARY KEY, week TEXT NOT NULL, level TEXT NOT NULL, seed INTEGER NOT NULL,
    UNIQUE (week, level));
  CREATE TABLE IF NOT EXISTS tickets (id TEXT PRIMARY KEY, round INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY, round INTEGER NOT NULL, ticket TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL, score INTEGER NOT NULL, replay TEXT NOT NULL, fingerprint TEXT NOT NULL,
    UNIQUE (round, fingerprint));`;

/** @typedef {{ id: number, week: string, level: string, seed: number }} Round */

export class Store {
  #db;

  /** @param {string} path */
  constructor(path) {
    mkdirSync(dirname(path), { recursive: true });
    this.#db = new sqlite.Database(path);
    this.#db.exec(SCHEMA);
  }

  /**
   * The seed is drawn when the week is first asked for, so nobody can practise ahead.
   * @param {string} week
   * @param {string} level
   * @returns {Round}
   */
  round(week, level) {
    const found = this.#db.get("SELECT * FROM rounds WHERE week = ? AND level = ?", [week, level]);
    if (found) return /** @type {Round} */ (found);
    const seed = randomInt(2 ** 32);
    this.#db.run("DELETE FROM tickets");
    this.#db.run("INSERT INTO rounds (week, level, seed) VALUES (?, ?, ?)", [week, level, seed]);
    return this.round(week, level);
  }

  /** @param {Round} round */
  addTicket(round) {
    const ticket = randomUUID();
    this.#db.run("INSERT INTO tickets VALUES (?, ?)", [ticket, round.id]);
    return ticket;
  }

  /**
   * @param {Round} round
   * @param {string} ticket
   */
  hasTicket(round, ticket) {
    return !!this.#db.get("SELECT 1 FROM tickets WHERE id = ? AND round = ?", [ticket, round.id]);
  }

  /** @param {string} ticket */
  isUsed(ticket) {
    return !!this.#db.get("SELECT 1 FROM scores WHERE ticket = ?", ticket);
  }

  /**
   * Returns the score's place, or `null` if that game is in the round already.
   * @param {Round} round
   * @param {{ ticket: string, name: string, score: number, replay: string, fingerprint: string }} entry
   */
  addScore(round, { ticket, name, score, replay, fingerprint }) {
    const { changes } = this.#db.run(
      `INSERT INTO scores (round, ticket, name, score, replay, fingerprint)
       VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (round, fingerprint) DO NOTHING`,
      [round.id, ticket, name, score, replay, fingerprint],
    );
    if (changes === 0) return null;
    const count = "SELECT count(*) AS place FROM scores WHERE round = ? AND score >= ?";
    return Number(this.#db.get(count, [round.id, score])?.place);
  }

  /**
   * The top ten. A tie goes to the earlier entry.
   * @param {Round} round
   */
  best(round) {
    const top = "SELECT name, score FROM scores WHERE round = ? ORDER BY score DESC, id LIMIT 10";
    return this.#db.all(top, round.id);
  }

  close() {
    this.#db.close();
  }
}
