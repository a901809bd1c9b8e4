export type Special = "bomb" | "star" | "rainbow";
export type Booster = "hammer" | "switch" | "shuffle";
export type Status = "playing" | "won" | "lost" | "finished";
export type Ending = "goals-met" | "out-of-moves" | "out-of-time" | "no-swap";
export type Refusal =
  | "game-over"
  | "not-neighbours"
  | "immovable"
  | "no-run"
  | "no-booster"
  | "nothing-to-hit"
  | "no-clock";

export interface GameOptions {
  /** 3 to 12. */
  rows?: number;
  /** 3 to 12. */
  cols?: number;
  /** 3 to 6. */
  kinds?: number;
  /** 1 to 9999. */
  moves?: number;
  /** 0 to 2³² − 1. Without one, the level's own or a random one. */
  seed?: number;
  specials?: boolean;
  /** `uniform`, `balanced`, `calm`, or `weighted` and a weight for each kind. */
  refill?: string;
  /** The text of a level file. The other options take the place of its settings. */
  level?: string;
}

/** A plain copy of a settled game. Arrays are indexed by `row * cols + col`. */
export interface State {
  rows: number;
  cols: number;
  /** Kinds; 0 where a cell has none. */
  cells: number[];
  specials: (Special | null)[];
  /** Each cell in full, as a level file writes it. */
  tokens: string[];
  score: number;
  movesLeft: number | null;
  stars: number;
  boosters: Record<Booster, number>;
  goals: { goal: string; left: number }[];
  status: Status;
  /** Why the game ended. */
  ending: Ending | null;
  seed: number;
  /** The start, in normal form. */
  level: string;
}

export interface Wave {
  /** Sorted. */
  cleared: number[];
  created: { index: number; special: Special }[];
  falls: { from: number; to: number }[];
  spawned: { index: number; kind: number }[];
  points: number;
  /** The locks, crates and moss that took a hit. */
  hit: number[];
  /** The acorns that left. */
  acorns: number[];
}

/** A summary of one action; the state is the truth. */
export interface Turn {
  legal: boolean;
  /** The whole rise in score, a finale's too. */
  points: number;
  waves: Wave[];
  shuffled: boolean;
  /** What followed a win. */
  finale: { waves: Wave[]; bonus: number } | null;
  /** Why it was not legal. */
  refusal: Refusal | null;
}

export interface TilefallEventMap {
  "tilefall-ready": CustomEvent<null>;
  "tilefall-start": CustomEvent<null>;
  "tilefall-move": CustomEvent<{ turn: Turn; state: State }>;
  "tilefall-end": CustomEvent<{ state: State; replay: string }>;
  "tilefall-error": CustomEvent<{ message: string }>;
  "tilefall-screen": CustomEvent<{ closable: boolean; replay: boolean }>;
  "tilefall-settings": CustomEvent<{ lang: string; theme: "light" | "dark" }>;
}

/** Each reflects the attribute of its name. `null` is no attribute. */
export interface TileFallProperties {
  mode: "classic" | "campaign" | "timed" | "zen" | "daily" | null;
  rows: number | null;
  cols: number | null;
  kinds: number | null;
  moves: number | null;
  seconds: number | null;
  seed: number | null;
  specials: boolean;
  refill: string | null;
  level: number | null;
  src: string | null;
  storage: string | null;
  menu: boolean;
  muted: boolean;
  theme: "light" | "dark" | null;
  shareUrl: string | null;
  editorUrl: string | null;
}

export interface TileFallElement extends HTMLElement, TileFallProperties {
  readonly state: State;
  /** The tile at `a` moves to `b`. */
  swap(a: number, b: number): Turn;
  boost(name: Booster, ...cells: number[]): Turn;
  /** Pairs with `a < b`, sorted. */
  legalMoves(): [number, number][];
  /** Kept once the element is ready and nothing is moving. */
  settled(): Promise<void>;
  restart(): void;
  /** Throws on a bad level, and keeps the current game. */
  loadLevel(text: string): void;
  /** Opens a `#level=` or `#replay=` link, and shows what is wrong with a bad one. */
  openLink(hash: string): void;
  /** Closes the open dialog, as Escape would. */
  closeDialog(): void;
  replay(): string;
}

declare global {
  interface HTMLElementTagNameMap {
    "tile-fall": TileFallElement;
  }
  interface GlobalEventHandlersEventMap extends TilefallEventMap {}
  // `Game` can be used with `using`, which a project's own `lib` setting may not know of.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
