// Loads the module and defines <tile-fall>, or has each one say why it could not.

import init, { define } from "../pkg/tilefall.js";
import { defineApology, holdPlaces, isTooOld } from "./stand-in.js";

/** Tells whether the game can be played. */
export async function start() {
  if (isTooOld()) {
    defineApology("tooOld");
    return false;
  }
  try {
    const loading = init();
    holdPlaces();
    await loading;
    define();
    return true;
  } catch (error) {
    console.error("Tilefall could not load its WebAssembly module.", error);
    defineApology("failed");
    return false;
  }
}
