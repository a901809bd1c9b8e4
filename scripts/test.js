// npm test [-- STEP...]: every check, or only the named steps. `quick` is a short run of its
// own, and `long` adds the checks that take too long for every run.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { setUpChecks, WASM_TARGET } from "./lib/setup.js";
import { Failure, main, packageCommand, root, run } from "./lib/shell.js";
import { cargoForCoach } from "./lib/wasm.js";

/** These compile the game three times over, so they are a step of their own. */
const SOURCE_TESTS = join("tests", "package", "source.test.js");
/** So are these, which compile the tests of an earlier release. */
const RELEASED_TESTS = join("tests", "released", "released.test.js");
/** Only the long run has these, so that the others end within 15 minutes on a slow machine. */
const SLOW_TESTS = ["editor/bots", "editor/files", "embedding/colors", "embedding/shop"].map(
  (name) => join("tests", `${name}.test.js`),
);

/** @param {string[]} args */
const clippy = (...args) => run("cargo", ["clippy", "--locked", ...args, "--", "-D", "warnings"]);

/** @param {string[]} args */
async function nodeTest(...args) {
  (await import("./lib/browsers.js")).setUpChromium();
  // A browser test spends part of its time waiting, so there is one more at a time than cores.
  const concurrency = `--test-concurrency=${Math.min(availableParallelism() + 1, 8)}`;
  run(process.execPath, ["--test", "--test-reporter=spec", concurrency, ...args]);
}

/** @type {Record<string, () => unknown>} */
const CHECKS = {
  lint() {
    const fuzzers = ["--manifest-path", ".fuzz/Cargo.toml"];
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", "--check", ...fuzzers]);
    run("cargo", ["fmt", "--check", "--manifest-path", ".coach/Cargo.toml"]);
    run(...packageCommand("@biomejs/biome", "biome", "ci", "--error-on-warnings"));
    run(process.execPath, ["scripts/compat.js"]);
    clippy("--all-targets", "--all-features");
    clippy(...fuzzers, "--no-default-features", "--target-dir", "target");
    clippy("--lib", "--target", WASM_TARGET, "--no-default-features");
    clippy("--lib", "--target", WASM_TARGET, "--features", "editor");
    cargoForCoach("clippy", "--", "-D", "warnings");
  },
  rust: () => run("cargo", ["test", "--locked", "--all-features"]),
  released: () => run(process.execPath, ["--test", "--test-reporter=spec", RELEASED_TESTS]),
  build: () => build(),
  types() {
    for (const project of ["tsconfig.json", "tsconfig.worker.json"]) {
      run(...packageCommand("typescript", "tsc", "--project", project));
    }
  },
  async js() {
    const files = readdirSync(join(root, "tests"), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join("tests", name));
    const others = [SOURCE_TESTS, RELEASED_TESTS, ...(process.env.TILEFALL_LONG ? [] : SLOW_TESTS)];
    await nodeTest(...files.filter((file) => !others.includes(file)));
  },
  source: () => nodeTest(SOURCE_TESTS),
};

/** @type {Record<string, () => unknown>} */
const STEPS = {
  ...CHECKS,
  // Every run begins with set-up, so this step has nothing to add.
  setup() {},
  async long() {
    process.env.TILEFALL_LONG = "1";
    await build();
    await nodeTest(RELEASED_TESTS, SOURCE_TESTS);
    await CHECKS.js();
  },
  async quick() {
    CHECKS.rust();
    await build({ parts: ["player"], quick: true });
    await nodeTest("tests/package/headless.test.js", "tests/browser/playing.test.js");
  },
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
  const unknown = names.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown) throw new Failure(`${unknown} is not one of ${Object.keys(STEPS).join(", ")}`);
  setUpChecks();
  for (const name of names) {
    const start = performance.now();
    await STEPS[name]();
    console.log(`\n✔ ${name} (${Math.round((performance.now() - start) / 1000)} s)\n`);
  }
});
