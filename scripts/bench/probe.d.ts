interface Window {
  /** What the benchmark has noted about this page. */
  probe: {
    game: import("../../pkg/tilefall.js").TileFallElement;
    memory: WebAssembly.Memory;
    /** Milliseconds from navigation to the first painted board. */
    playable: Promise<number>;
    /** The sum of all layout shifts, those after input too. */
    shift: number;
  };
}
