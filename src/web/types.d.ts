/**
 * Rules 2 adds specials, endings and refusals, which would break a program that lists them all. So
 * the types hold them only once a program has asked:
 *
 * ```ts
 * declare module "tilefall" {
 *   interface Uses {
 *     rules2: true;
 *   }
 * }
 * ```
 */
// biome-ignore lint/suspicious/noEmptyInterface: a program fills it in.
export interface Uses {}
type IfRules2<Then, Else = never> = Uses extends { rules2: true } ? Then : Else;

export type Rules = 1 | 2;
export type Special =
  "bomb" | "star" | "rainbow" | IfRules2<"rocket-row" | "rocket-column" | "flyer">;
/** The boosters that are used on the board. */
export type Booster = "hammer" | "switch" | "shuffle";
export type Status = "playing" | "won" | "lost" | "finished";
export type Ending = "goals-met" | "out-of-moves" | "out-of-time" | "no-swap" | IfRules2<"timer">;
export type Refusal =
  | "game-over"
  | "not-neighbours"
  | "immovable"
  | "no-run"
  | "no-booster"
  | "nothing-to-hit"
  | "no-clock"
  | IfRules2<"wall" | "nothing-to-fire" | "no-extra">;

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
  /** 1 by default. A level file names its own. */
  rules?: Rules;
  /** The text of a level file. The other options take the place of its settings. */
  level?: string;
}

/** A plain copy of a settled game. Arrays are indexed by `row * cols + col`. */
export interface State {
  rules: Rules;
  rows: number;
  cols: number;
  /** Kinds; 0 where a cell has none. */
  cells: number[];
  specials: (Special | null)[];
  /** Each cell in full, as a level file writes it. An empty one is `.`. */
  tokens: string[];
  /** Under rules 2 only: the walls, portals and so on as they stand, each as a level file's line. */
  lines?: string[];
  score: number;
  movesLeft: number | null;
  stars: number;
  /** `extra` is there under rules 2 only. */
  boosters: IfRules2<Record<Booster, number> & { extra?: number }, Record<Booster, number>>;
  goals: { goal: string; left: number }[];
  status: Status;
  /** Why the game ended. */
  ending: Ending | null;
  seed: number;
  /** The start, in normal form. */
  level: string;
}

export interface Fall {
  from: number;
  to: number;
  /** Every cell on its way, with those two. It jumps at a portal and at the end of a belt. */
  path: number[];
}

export interface Spawn {
  index: number;
  kind: number;
  /** Every cell on its way, from the one where it enters. */
  path: number[];
}

/** Something that moves or changes outside any wave. */
export interface AfterMove {
  /** What acts, such as `belt`, `timer` or `moss`; `null` where tiles only fall. */
  element: string | null;
  /** The cells that it changes. */
  cells: number[];
  falls: Fall[];
  spawned: Spawn[];
}

export interface Wave {
  /** Sorted. */
  cleared: number[];
  created: { index: number; special: Special }[];
  falls: Fall[];
  spawned: Spawn[];
  points: number;
  /** The obstacles that took a hit. */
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
  /** In order. It is there only if there is any. */
  afterMove?: AfterMove[];
  shuffled: boolean;
  /** What followed a win. */
  finale: { waves: Wave[]; bonus: number } | null;
  /** Why it was not legal. */
  refusal: Refusal | null;
}

/** Which try at which level an event is about. */
export interface Occasion {
  /** The same after a reload. A replay has none. */
  attempt: string | null;
  /** `null` outside a pack. The built-in packs are `adventure`, `puzzles` and `campaign`. */
  level: { id: string; number: number; pack: string } | null;
}

export interface Progress {
  pack: string;
  /** In playing order. One that is not yet won has 0 stars. */
  levels: { id: string; stars: number }[];
  won: number;
  stars: number;
}

export type Cue =
  | "music"
  | "select"
  | "swap"
  | "refuse"
  | "match"
  | "special"
  | "bomb"
  | "star"
  | "rocket"
  | "flyer"
  | "rainbow"
  | "pair"
  | "shuffle"
  | "praise"
  | "build"
  | "win"
  | "loss"
  | "wood"
  | "moss"
  | "metal"
  | "ice"
  | "nut"
  | "shell"
  | "stone"
  | "water"
  | "crystal"
  | "gold"
  | "cloth"
  | "clockwork";

export interface TilefallEventMap {
  "tilefall-ready": CustomEvent<null>;
  /** With `hold`, a game waits for `start()`. */
  "tilefall-request": CustomEvent<Occasion & { reason: "new" | "retry" }>;
  "tilefall-start": CustomEvent<Occasion & { reason: "new" | "retry" | "resume"; state: State }>;
  "tilefall-move": CustomEvent<{ turn: Turn; state: State }>;
  /** `canContinue` is there if five more moves, or a puzzle's Undo, may make the game end again. */
  "tilefall-end": CustomEvent<Occasion & { state: State; replay: string; canContinue?: true }>;
  "tilefall-abandon": CustomEvent<Occasion & { state: State; replay: string }>;
  "tilefall-pack-end": CustomEvent<Occasion>;
  "tilefall-hint": CustomEvent<Occasion & { asked: boolean }>;
  "tilefall-pause": CustomEvent<null>;
  "tilefall-resume": CustomEvent<null>;
  /** `save` is what `exportSave()` gives when it is read. */
  "tilefall-save": CustomEvent<{ readonly save: string }>;
  "tilefall-error": CustomEvent<{ message: string }>;
  "tilefall-screen": CustomEvent<{ closable: boolean; replay: boolean }>;
  "tilefall-settings": CustomEvent<{ lang: string; theme: "light" | "dark" }>;
}

export type Mode = "adventure" | "puzzles" | "classic" | "campaign" | "timed" | "zen" | "daily";

/** Each reflects the attribute of its name. `null` is no attribute. */
export interface TileFallProperties {
  mode: Mode | null;
  /** The mode for a player who has no game to come back to. */
  opening: Mode | null;
  rows: number | null;
  cols: number | null;
  kinds: number | null;
  moves: number | null;
  seconds: number | null;
  seed: number | null;
  specials: boolean;
  refill: string | null;
  rules: Rules | null;
  level: number | null;
  src: string | null;
  pack: string | null;
  storage: string | null;
  hold: boolean;
  hide: string | null;
  words: string | null;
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
  /** Sets off the special in `cell`. */
  fire(cell: number): Turn;
  boost(name: Booster | "extra", ...cells: number[]): Turn;
  /** Pairs with `a < b`, sorted. */
  legalMoves(): [number, number][];
  /** The cells whose specials can be fired, sorted. Under rules 1 there are none. */
  legalFires(): number[];
  /** Kept once the element is ready and nothing is moving. */
  settled(): Promise<void>;
  restart(): void;
  /** Throws on a bad level, and keeps the current game. */
  loadLevel(text: string): void;
  /** Throws on a bad pack, and keeps the current game. */
  loadPack(text: string): void;
  /** The player's way through the pack that is being played, or else through the campaign. */
  readonly progress: Progress;
  /** Throws on bad words, and keeps the current ones. `null` takes them away. */
  setWords(text: string | null): void;
  /** `null` brings the game's own sound back. The promise is kept once the files have been tried. */
  setSounds(sounds: Partial<Record<Cue, string | null>>): Promise<void>;
  /** Lets a game begin. One that is under way stays as it is. */
  start(options?: { seed?: number }): void;
  pause(): void;
  resume(): void;
  readonly paused: boolean;
  exportSave(): string;
  /** Joins these saves with the player's. Throws on bad ones, and changes nothing. */
  importSave(text: string): void;
  /** Opens a `#level=`, `#replay=` or `#challenge=` link, and shows what is wrong with a bad one. */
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
