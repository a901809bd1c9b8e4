// The game resumes an attempt after a reload without asking again, so its ticket must last as well.

const KEY = "hoja-lenta:ticket";

/** @typedef {{ attempt: string | null, ticket: string, place?: number }} Ticket */

/** @type {Ticket | null} */
let kept = null;

/** @param {Ticket} ticket */
export function keepTicket(ticket) {
  kept = ticket;
  try {
    localStorage.setItem(KEY, JSON.stringify(ticket));
  } catch {
    // Then the game is not saved either, and both last as long as the page.
  }
}

/** @param {string | null} attempt */
export function ticketFor(attempt) {
  try {
    kept ??= JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
  return kept?.attempt === attempt ? kept : null;
}
