// Turns compiled modules and www/ into the npm package (pkg/) and the static site (dist/).

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as esbuild from "esbuild";
import { restoreTexts, takeTexts } from "./constants.js";
import { Failure, manifest, root } from "./shell.js";
import { fingerprint, WASM_FILE } from "./wasm.js";

const www = join(root, "www");
const pkg = join(root, "pkg");
const dist = join(root, "dist");

/** What the installed game needs beside its page, script and module. */
const APP_FILES = [
  "manifest.webmanifest",
  "icon.svg",
  "icon-32.png",
  "icon-192.png",
  "icon-512.png",
];

/** @param {string} text @param {string} from @param {string} to */
function replace(text, from, to) {
  if (!text.includes(from)) throw new Failure(`The build expected to find ${from}`);
  return text.replace(from, () => to);
}

/** @param {string} entry @param {esbuild.BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: [join(www, entry)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Reads a module, and names it by its bytes, so that no cache can pair it with other glue.
 * @param {string} folder
 */
function readModule(folder) {
  const bytes = readFileSync(join(folder, WASM_FILE));
  return { bytes, name: `tilefall-${fingerprint(bytes)}.wasm` };
}

/**
 * Bundles a script that loads the module of this name.
 * @param {string} entry @param {string} module @param {string} [setUp] Runs before the module starts.
 */
function loader(entry, module, setUp = "") {
  const start = "wasm.__wbindgen_start();";
  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "glue",
    setup(build) {
      build.onLoad({ filter: /[\\/]tilefall\.js$/ }, ({ path }) => {
        const glue = replace(readFileSync(path, "utf8"), `'${WASM_FILE}'`, `'${module}'`);
        return { contents: replace(glue, start, setUp + start) };
      });
    },
  };
  return bundle(entry, { plugins: [plugin] });
}

/** Of the module's raw exports, only its memory is for users. The rest are typed as `any`. */
function hideRawExports() {
  const path = join(pkg, "tilefall.d.ts");
  const rawExports = /(?<=interface InitOutput \{\n)[^}]*/;
  const memory = "    readonly memory: WebAssembly.Memory;\n";
  writeFileSync(path, readFileSync(path, "utf8").replace(rawExports, memory));
  rmSync(join(pkg, `${WASM_FILE}.d.ts`), { force: true });
}

/** Completes `pkg/`, so that it can be packed or published alone. */
export async function writePackage() {
  const embed = await bundle("embed.js", { minify: false, external: ["../pkg/tilefall.js"] });
  writeFileSync(join(pkg, "embed.js"), replace(embed, "../pkg/tilefall.js", "./tilefall.js"));
  writeFileSync(join(pkg, "embed.d.ts"), 'import "./tilefall.js";\n');
  hideRawExports();
  const { scripts, devDependencies, engines, ...published } = manifest;
  const json = JSON.stringify(published, null, 2).replaceAll("pkg/", "");
  writeFileSync(join(pkg, "package.json"), `${json}\n`);
  for (const name of readdirSync(root).filter((name) => /^(LICENSE|README\.md)$/.test(name))) {
    cpSync(join(root, name), join(pkg, name));
  }
}

/**
 * The checkout's page, pointed at the bundle.
 * @param {string} script @param {string} module @param {string} texts The module's, as JSON.
 */
function sitePage(script, module, texts) {
  let page = readFileSync(join(root, "index.html"), "utf8");
  const preload = `<link rel="preload" href="${module}" as="fetch" crossorigin>`;
  page = replace(page, 'src="www/page.js"></script>', `src="${script}"></script>${preload}`);
  page = replace(page, "www/icon-32.png", "icon-32.png");
  page = replace(page, "<html ", "<html data-installable ");
  page = replace(page, "<tile-fall menu>", '<tile-fall menu editor-url="editor/">');
  page = page.replace(/<!--.*?-->/gs, "").replace(/\n\s*/g, "\n");
  const data = `<script type="application/json" id="texts">${texts.replaceAll("<", "\\u003c")}</script>`;
  return replace(page, "</body>", `${data}\n</body>`);
}

/** Writes all of `dist/` but the editor, around the module that is in the folder `from`. */
export async function writeSite({ from = pkg, to: folder = dist } = {}) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name !== "editor")) {
    rmSync(join(folder, name), { recursive: true });
  }
  const module = readModule(from);
  // The page carries the texts: the line is idle while its requests for the other two files travel.
  const texts = JSON.stringify(takeTexts(module.bytes));
  writeFileSync(join(folder, module.name), module.bytes);
  const fromPage = restoreTexts('JSON.parse(document.getElementById("texts").text)');
  const script = await loader("page.js", module.name, fromPage);
  const scriptName = `tilefall-${fingerprint(script)}.js`;
  writeFileSync(join(folder, scriptName), script);
  writeFileSync(join(folder, "index.html"), sitePage(scriptName, module.name, texts));
  writeFileSync(
    join(folder, "embed.js"),
    await loader("embed.js", module.name, restoreTexts(texts)),
  );
  for (const name of [...APP_FILES, "examples"]) {
    cpSync(join(www, name), join(folder, name), { recursive: true });
  }
  await writeServiceWorker(folder, [scriptName, module.name, ...APP_FILES]);
}

/** @param {string} folder @param {string[]} files */
async function writeServiceWorker(folder, files) {
  const contents = ["index.html", ...files].map((name) => readFileSync(join(folder, name)));
  const define = { RELEASE: JSON.stringify({ version: fingerprint(...contents), files }) };
  const worker = await bundle("service-worker.js", { define, format: "iife" });
  writeFileSync(join(folder, "service-worker.js"), worker);
}

/** Writes `dist/editor/`. */
export async function writeEditor() {
  const folder = join(dist, "editor");
  rmSync(folder, { recursive: true, force: true });
  const filter = (/** @type {string} */ path) => !/\.[jt]s$/.test(path);
  cpSync(join(www, "editor"), folder, { recursive: true, filter });
  const module = readModule(join(root, "build/editor"));
  writeFileSync(join(folder, module.name), module.bytes);
  for (const entry of ["editor/main.js", "editor/worker.js"]) {
    writeFileSync(join(folder, basename(entry)), await loader(entry, module.name));
  }
}
