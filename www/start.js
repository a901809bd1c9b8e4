// Loads the module and defines <tile-fall>, or has each one say why it could not.

import init, { define } from "../pkg/tilefall.js";
import { defineApology, holdPlaces, isTooOld } from "./stand-in.js";

/** Tells whether the game can be played. */
export async function start() {
  if (isTooOld()) {
    // A script that imports this one has yet to add its listener for the error.
    await Promise.resolve();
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
