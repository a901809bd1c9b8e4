// The packed package, under the tools that sites are built with.

import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { output, packageCommand, root } from "../../scripts/lib/shell.js";
import { hostPage, openUrl } from "../support/browser.js";
import { playMove, state } from "../support/game.js";
import {
  assertWholeGame,
  pack,
  playFolder,
  project,
  runWebpack,
  snippet,
} from "../support/projects.js";
import { pkg } from "../support/server.js";

const tarball = pack(pkg);
const ENTRIES = { "tilefall/embed": snippet("main.js"), "init and define": snippet("explicit.js") };

function site(main, body = "<tile-fall></tile-fall>", files = {}) {
  const page = hostPage(body, { script: "/main.js" });
  return project(tarball, { "index.html": page, "main.js": main, ...files });
}

async function viteBuild(folder) {
  await vite.build({ root: folder, logLevel: "error" });
  return join(folder, "dist");
}

for (const [name, main] of Object.entries(ENTRIES)) {
  const folder = site(main);

  test(`${name} plays under Vite dev`, async (t) => {
    const options = { host: "127.0.0.1", port: 0 };
    const server = await vite.createServer({ root: folder, logLevel: "error", server: options });
    t.after(() => server.close());
    await server.listen();
    const page = await openUrl(t, server.resolvedUrls.local[0], { allow: [/favicon\.ico/] });
    await playMove(page);
    await page.close();
  });

  test(`${name} plays after Vite build`, async (t) => {
    await assertWholeGame(await playFolder(t, await viteBuild(folder)));
  });

  test(`${name} plays after webpack`, async (t) => {
    await assertWholeGame(await playFolder(t, await runWebpack(folder), "/main.js"));
  });
}

const FRAMEWORKS = {
  React: {
    packages: ["react", "react-dom"],
    files: { "Match3.jsx": snippet("Match3.jsx") },
    main: `import { createElement, StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { Match3 } from "./Match3.jsx";
      const app = createElement(StrictMode, null, createElement(Match3));
      createRoot(document.querySelector("div")).render(app);`,
  },
  Vue: {
    packages: ["vue", "@vitejs"],
    files: { "Match3.vue": snippet("Match3.vue"), "vite.config.js": snippet("vite.config.js") },
    main: `import { createApp } from "vue";
      import Match3 from "./Match3.vue";
      createApp(Match3).mount("div");`,
  },
};

for (const [name, { packages, files, main }] of Object.entries(FRAMEWORKS)) {
  test(`the ${name} component plays and follows the score`, async (t) => {
    const folder = site(main, "<div></div>", files);
    for (const name of packages) {
      symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name), "junction");
    }
    const page = await playFolder(t, await viteBuild(folder));
    const { score, seed } = await state(page);
    assert.equal(seed, 7);
    await page.getByText(`${score} points so far`).waitFor();
  });
}

const PROMOTIONS = {
  React: `import { createElement as h, useState } from "react";
    import { createRoot } from "react-dom/client";
    import "tilefall/react";
    function Promotion() {
      const [won, setWon] = useState("");
      return h("tile-fall", {
        pack: "PACK", hold: true, hide: "hint",
        "ontilefall-request": ({ target }) => target.start({ seed: 7 }),
        "ontilefall-pack-end": ({ detail }) => setWon(detail.level.id),
      }, h("p", { slot: "pack-end" }, "Coupon for " + won));
    }
    createRoot(document.querySelector("div")).render(h(Promotion));`,
  Vue: `import { createApp } from "vue";
    import Promotion from "./Promotion.vue";
    createApp(Promotion).mount("div");`,
};
const PROMOTION_VUE = `<script setup>
  import { ref } from "vue";
  import "tilefall/embed";
  const won = ref("");
  </script>
  <template>
    <tile-fall pack="PACK" hold hide="hint" @tilefall-request="$event.target.start({ seed: 7 })"
      @tilefall-pack-end="won = $event.detail.level.id"><p slot="pack-end">Coupon for {{ won }}</p></tile-fall>
  </template>`;

for (const [name, { packages, files }] of Object.entries(FRAMEWORKS)) {
  test(`${name} holds a pack's game, starts it, and fills a slot`, async (t) => {
    const pack = `data:,${encodeURIComponent("pack: tea\nlevel: cup\ngoal: 10 points")}`;
    const [main, component] = [PROMOTIONS[name], PROMOTION_VUE].map((it) =>
      it.replace("PACK", pack),
    );
    const folder = site(main, "<div></div>", { ...files, "Promotion.vue": component });
    for (const name of packages) {
      symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name), "junction");
    }
    const page = await playFolder(t, await viteBuild(folder));
    await page.getByText("Coupon for cup").waitFor();
    assert.equal((await state(page)).seed, 7);
    assert.equal(await page.locator("[data-do=hint]").isVisible(), false);
  });
}

test("a strict TypeScript project compiles against exact types", () => {
  const cwd = project(tarball, {
    "main.ts": readFileSync(new URL("consumer.ts", import.meta.url)),
    "rules-2.ts": readFileSync(new URL("consumer-rules-2.ts", import.meta.url)),
  });
  const strict = ["--strict", "--exactOptionalPropertyTypes", "--noEmit", "--target", "es2022"];
  for (const [module, file] of [
    ["nodenext", "main.ts"],
    ["preserve", "main.ts"],
    ["nodenext", "rules-2.ts"],
  ]) {
    const tsc = packageCommand("typescript", "tsc", ...strict, "--module", module, file);
    assert.equal(output(...tsc, { cwd }), "");
  }
});

test("so does a React project in TSX", () => {
  const cwd = project(tarball, {
    "main.tsx": readFileSync(new URL("consumer.tsx", import.meta.url)),
    "Match3.tsx": snippet("Match3.jsx"),
  });
  symlinkSync(join(root, "node_modules/@types"), join(cwd, "node_modules/@types"), "junction");
  const flags = "--strict --noEmit --target es2022 --module preserve --jsx react-jsx".split(" ");
  const tsc = packageCommand("typescript", "tsc", ...flags, "main.tsx", "Match3.tsx");
  assert.equal(output(...tsc, { cwd }), "");
});

test("both entries import in Node, as when a server renders a page, and touch no DOM", () => {
  const main = `
    for (const name of ["window", "document", "HTMLElement", "CSSStyleSheet"]) {
      Object.defineProperty(globalThis, name, { get() { throw new Error("touched " + name); } });
    }
    await import("tilefall/embed");
    console.log(typeof (await import("tilefall")).define);`;
  const cwd = project(tarball, { "main.js": main, "headless.js": snippet("headless.js") });
  assert.equal(output(process.execPath, ["main.js"], { cwd }), "function");
  assert.match(output(process.execPath, ["headless.js"], { cwd }), /^finished [1-9]\d+$/);
});
