// Turns compiled modules and www/ into the npm package (pkg/) and the static site (dist/).

import { hash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import * as esbuild from "esbuild";
import { Failure, manifest, root } from "./shell.js";
import { COACH_FILE, fingerprint, WASM_FILE } from "./wasm.js";

/** @typedef {import("./wasm.js").Content} Content */

/**
 * The scripts are built for the oldest browsers that play, and in the syntax of 2018, so that a
 * browser older still can run them far enough to say so.
 */
const SYNTAX = {
  target: ["safari15.4", "ios15.4", "chrome99", "firefox99", "es2018"],
  supported: { "import-meta": true },
};

const www = join(root, "www");
const pkg = join(root, "pkg");
const dist = join(root, "dist");

const COACH_WORKER = "coach-worker.js";

/** Version 0.1.0 needed no file but its script and its module for these, so neither does the package. */
const CARRIED = /^(chapter-\d+|language-zh)$/;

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
    ...SYNTAX,
    charset: "utf8",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Has a bundle take these contents for the file whose path matches.
 * @param {RegExp} filter @param {string} contents @returns {esbuild.Plugin}
 */
const inPlaceOf = (filter, contents) => ({
  name: filter.source,
  setup: (build) => build.onLoad({ filter }, () => ({ contents })),
});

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
 * @param {string} entry @param {string} module @param {esbuild.BuildOptions} [options]
 */
function loader(entry, module, { plugins = [], ...options } = {}) {
  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "glue",
    setup(build) {
      build.onLoad({ filter: /[\\/]tilefall\.js$/ }, ({ path }) => ({
        contents: replace(readFileSync(path, "utf8"), WASM_FILE, module),
      }));
    },
  };
  return bundle(entry, { ...options, plugins: [plugin, ...plugins] });
}

/**
 * Writes each piece of content that is not `carried` as a file of its own. Returns their names,
 * and the script that gives the module all of it.
 * @param {Content} content @param {string} folder @param {string} entry @param {RegExp} [carried]
 */
async function writeContent(content, folder, entry, carried) {
  const pieces = Object.entries(content);
  const fetched = pieces.filter(([name]) => !carried?.test(name));
  const files = fetched.map(([name, text]) => {
    const file = `tilefall-${name}-${fingerprint(text)}.txt`;
    writeFileSync(join(folder, file), text);
    const address = `() => new URL("./${file}", import.meta.url)`;
    const integrity = `sha256-${hash("sha256", text, "base64")}`;
    return { file, source: `{ name: "${name}", address: ${address}, integrity: "${integrity}" }` };
  });
  const texts = Object.fromEntries(pieces.filter((piece) => !fetched.includes(piece)));
  let script = await bundle(entry, { minify: false });
  script = replace(script, "FETCHED", `[${files.map(({ source }) => source).join(",\n")}]`);
  script = replace(script, "CARRIED", JSON.stringify(texts));
  return { names: files.map(({ file }) => file), script };
}

/**
 * Copies the package's coach to `coach/`, under names that follow its bytes. Returns those, and the
 * plugin that points a script at them.
 * @param {string} folder
 */
function writeCoach(folder) {
  mkdirSync(join(folder, "coach"));
  let contents = readFileSync(join(pkg, "coach.js"), "utf8");
  const names = [COACH_FILE, COACH_WORKER].map((file) => {
    const bytes = readFileSync(join(pkg, file));
    const name = `coach/${fingerprint(bytes)}${extname(file)}`;
    writeFileSync(join(folder, name), bytes);
    contents = replace(contents, `./${file}`, name);
    return name;
  });
  return { names, plugin: inPlaceOf(/[\\/]coach\.js$/, contents) };
}

/** Holds the package's glue and its snippets, which are not bundled, to the oldest browsers. */
async function lowerPackage() {
  const scripts = readdirSync(pkg, { recursive: true, encoding: "utf8" });
  await esbuild.build({
    entryPoints: scripts.filter((name) => name.endsWith(".js")).map((name) => join(pkg, name)),
    outdir: pkg,
    outbase: pkg,
    allowOverwrite: true,
    ...SYNTAX,
    charset: "utf8",
  });
}

/** Of the module's raw exports, only its memory is for users. The rest are typed as `any`. */
function hideRawExports() {
  const path = join(pkg, "tilefall.d.ts");
  const rawExports = /(?<=interface InitOutput \{\n)[^}]*/;
  const memory = "    readonly memory: WebAssembly.Memory;\n";
  writeFileSync(path, readFileSync(path, "utf8").replace(rawExports, memory));
  rmSync(join(pkg, `${WASM_FILE}.d.ts`), { force: true });
}

/** Completes `pkg/`, so that it can be packed or published alone. @param {Content} content */
export async function writePackage(content) {
  await lowerPackage();
  const { script } = await writeContent(content, pkg, "content/files.js", CARRIED);
  writeFileSync(join(pkg, "content.js"), script);
  writeFileSync(join(pkg, "coach.js"), await bundle("coach/ask.js", { minify: false }));
  // Firefox before 114 starts a worker only as a classic script.
  writeFileSync(join(pkg, COACH_WORKER), await bundle("coach/worker.js", { format: "iife" }));
  const embed = await bundle("embed.js", { minify: false, external: ["../pkg/tilefall.js"] });
  writeFileSync(join(pkg, "embed.js"), replace(embed, "../pkg/tilefall.js", "./tilefall.js"));
  writeFileSync(join(pkg, "embed.d.ts"), 'import "./tilefall.js";\n');
  const react = readFileSync(join(www, "react.d.ts"), "utf8");
  writeFileSync(join(pkg, "react.d.ts"), replace(react, "../pkg/tilefall.js", "./tilefall.js"));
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
 * @param {string} script @param {string} module
 */
function sitePage(script, module) {
  let page = readFileSync(join(root, "index.html"), "utf8");
  const preload = `<link rel="preload" href="${module}" as="fetch" crossorigin>`;
  page = replace(page, 'src="www/page.js"></script>', `src="${script}"></script>${preload}`);
  page = replace(page, "www/too-old.js", "too-old.js");
  page = replace(page, "www/icon-32.png", "icon-32.png");
  page = replace(page, "<html ", "<html data-installable ");
  page = replace(page, "<tile-fall menu>", '<tile-fall menu editor-url="editor/">');
  return page.replace(/<!--.*?-->/gs, "").replace(/\n\s*/g, "\n");
}

/**
 * Writes all of `dist/` but the editor, around the module that is in the folder `from`.
 * @param {Content} content
 */
export async function writeSite(content, { from = pkg, to: folder = dist } = {}) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name !== "editor")) {
    rmSync(join(folder, name), { recursive: true });
  }
  const module = readModule(from);
  writeFileSync(join(folder, module.name), module.bytes);
  const fetched = await writeContent(content, folder, "content/ahead.js");
  const coach = writeCoach(folder);
  const plugins = [inPlaceOf(/[\\/]content\.js$/, fetched.script), coach.plugin];
  const script = await loader("page.js", module.name, { plugins });
  const scriptName = `tilefall-${fingerprint(script)}.js`;
  writeFileSync(join(folder, scriptName), script);
  writeFileSync(join(folder, "index.html"), sitePage(scriptName, module.name));
  const embed = await loader("embed.js", module.name, { plugins: [coach.plugin] });
  writeFileSync(join(folder, "embed.js"), embed);
  for (const name of [...APP_FILES, "examples", "too-old.js"]) {
    cpSync(join(www, name), join(folder, name), { recursive: true });
  }
  const later = [...fetched.names, ...coach.names];
  await writeServiceWorker(folder, [scriptName, module.name, ...later, ...APP_FILES]);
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
  writeFileSync(join(folder, "main.js"), await loader("editor/main.js", module.name));
  // Firefox before 114 starts a worker only as a classic script.
  const classic = { define: { "import.meta.url": "location.href" } };
  const worker = await loader("editor/worker.js", module.name, { ...classic, format: "iife" });
  writeFileSync(join(folder, "worker.js"), worker);

  // The editor keeps its own files for use offline, so a player who never opens it pays nothing.
  cpSync(join(www, "icon.svg"), join(folder, "icon.svg"));
  let page = readFileSync(join(folder, "index.html"), "utf8");
  page = replace(replace(page, "<html ", "<html data-installable "), "../icon.svg", "icon.svg");
  writeFileSync(join(folder, "index.html"), page);
  const styles = readdirSync(join(folder, "styles")).map((name) => `styles/${name}`);
  await writeServiceWorker(folder, ["main.js", "worker.js", "icon.svg", module.name, ...styles]);
}
