// The scripts behind `npm start`.

import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderReply, listen, statusReply } from "../../scripts/lib/server.js";
import { provide } from "../../scripts/lib/setup.js";
import { output, run } from "../../scripts/lib/shell.js";
import { temporaryFolder } from "../support/projects.js";

const skip = process.platform === "win32" && "the stand-in tool is a shell script";

test("a missing tool is fetched prebuilt, once", { skip }, async (t) => {
  const cwd = temporaryFolder({ "release/stand-in": "#!/bin/sh\necho stand-in 1.2.3\n" });
  chmodSync(join(cwd, "release/stand-in"), 0o755);
  const body = run("tar", ["-czf", "-", "release"], { cwd, stdio: "pipe" }).stdout;
  const requests = [];
  const server = await listen(async (path) => {
    requests.push(path);
    return { ...statusReply(200), body };
  });
  t.after(server.close);
  process.env.TILEFALL_TOOLS = temporaryFolder();
  const tool = { name: "stand-in", version: "1.2.3", releases: server.url, archive: "stand-in" };

  const { PATH } = process.env;
  for (const _ of ["empty cache", "full cache"]) {
    process.env.PATH = PATH;
    await provide(tool);
    assert.equal(output("stand-in", []), "stand-in 1.2.3");
  }
  assert.match(requests.join(), /^\/stand-in-[\w-]+\.tar\.gz$/);
});

test("a tool that has no prebuilt copy is compiled", { skip }, async (t) => {
  const cargo = `#!/bin/sh
    for root; do :; done
    mkdir "$root/bin" && echo "#!/bin/sh\necho $2 $4" > "$root/bin/$6" && chmod +x "$root/bin/$6"`;
  const bin = temporaryFolder({ cargo });
  chmodSync(join(bin, "cargo"), 0o755);
  const server = await listen(async () => statusReply(404));
  t.after(server.close);
  process.env.TILEFALL_TOOLS = temporaryFolder();
  process.env.PATH = `${bin}:${process.env.PATH}`;
  const tool = { name: "rare", crate: "rare-cli", version: "4.5.6", optLevel: "0" };
  await provide({ ...tool, releases: server.url, archive: "rare" });
  assert.equal(output("rare", []), "rare-cli 4.5.6");
});

test("a bad PORT is refused before anything is built", () => {
  const env = { ...process.env, PORT: "eighty" };
  assert.throws(() => output(process.execPath, ["scripts/start.js"], { env }), /65535.*eighty/);
});

test("the server gives its folder's files and nothing else", async () => {
  const folder = temporaryFolder({ "site/a b/index.html": "inside", "site-notes.txt": "outside" });
  const get = (path) => folderReply(join(folder, "site"), path);
  assert.equal(String((await get("/a%20b/")).body), "inside");
  assert.equal((await get("/a%20b")).headers.location, "./a%20b/");
  for (const path of ["/../site-notes.txt", "/..%2Fsite-notes.txt", "/%", "/%00", "/missing"]) {
    assert.equal((await get(path)).status, 404, path);
  }
});
