/** @satisfies {Record<string, [status: number, message: string]>} */
const REFUSALS = {
  "not-found": [404, "Aquí no hay nada."],
  "not-json": [400, "La petición debe ser un objeto JSON, de tipo application/json."],
  "too-large": [413, "La petición es demasiado grande."],
  "bad-name": [400, "El apodo debe tener de 1 a 20 caracteres visibles."],
  "unknown-ticket": [403, "Esta partida no es de la cata de esta semana. Juega otra vez."],
  "used-ticket": [409, "Ya se envió una puntuación con este turno. Juega otra vez."],
  "damaged-replay": [422, "El código de la partida está dañado."],
  "wrong-level": [422, "La partida no es del nivel de la cata. Recarga la página."],
  "wrong-seed": [422, "La partida no se jugó con el tablero de esta semana."],
  unfinished: [422, "La partida no ha terminado."],
  "repeated-replay": [409, "Esta misma partida ya está en la clasificación."],
};

/** A request that is turned down: `code` is for programs, and `message` for the player. */
export class Refusal extends Error {
  /** @param {keyof typeof REFUSALS} code */
  constructor(code) {
    const [status, message] = REFUSALS[code];
    super(message);
    this.code = code;
    this.status = status;
  }
}
