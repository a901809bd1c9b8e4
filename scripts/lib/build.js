import { setUpBuild } from "./setup.js";
import { compileCoach, compileEditor, compilePlayer } from "./wasm.js";

/** `package` is pkg/, `player` is that and the game's site, and `editor` is dist/editor/. */
export const PARTS = ["package", "player", "editor"];

/**
 * Installs what is missing, then builds.
 * @param {{ parts?: string[], quick?: boolean }} [options] `quick` leaves out wasm-opt.
 */
export async function build({ parts = PARTS, quick } = {}) {
  await setUpBuild();
  // This needs packages that set-up may only now have installed.
  const { writeEditor, writePackage, writeSite } = await import("./outputs.js");
  if (parts.includes("package") || parts.includes("player")) {
    const content = compilePlayer({ quick });
    compileCoach();
    await writePackage(content);
    if (parts.includes("player")) await writeSite(content);
  }
  if (parts.includes("editor")) {
    compileEditor();
    await writeEditor();
  }
}
