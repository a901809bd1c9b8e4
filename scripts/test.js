// npm test [-- STEP...]: every check, or only the named steps.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { setUpTests, WASM_TARGET } from "./lib/setup.js";
import { Failure, main, packageCommand, root, run } from "./lib/shell.js";

/** @param {string[]} args */
const clippy = (...args) => run("cargo", ["clippy", "--locked", ...args, "--", "-D", "warnings"]);

/** @type {Record<string, () => unknown>} */
const STEPS = {
  lint() {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", "--check", "--manifest-path", ".fuzz/Cargo.toml"]);
    run(...packageCommand("@biomejs/biome", "biome", "ci", "--error-on-warnings"));
    clippy("--all-targets", "--all-features");
    clippy(
      "--manifest-path",
      ".fuzz/Cargo.toml",
      "--no-default-features",
      "--target-dir",
      "target",
    );
    clippy("--lib", "--target", WASM_TARGET);
    clippy("--lib", "--target", WASM_TARGET, "--features", "editor");
  },
  rust: () => run("cargo", ["test", "--locked", "--all-features"]),
  build: () => build(),
  types() {
    for (const project of ["tsconfig.json", "tsconfig.worker.json"]) {
      run(...packageCommand("typescript", "tsc", "--project", project));
    }
  },
  async js() {
    (await import("./lib/browsers.js")).setUpChromium();
    const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", name));
    run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files]);
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STEPS);
  const unknown = names.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown) throw new Failure(`${unknown} is not one of ${Object.keys(STEPS).join(", ")}`);
  await setUpTests();
  for (const name of names) {
    const start = performance.now();
    await STEPS[name]();
    console.log(`\n✔ ${name} (${Math.round((performance.now() - start) / 1000)} s)\n`);
  }
});
