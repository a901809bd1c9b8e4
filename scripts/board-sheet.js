// node scripts/board-sheet.js FILE… > sheet.html: draws levels side by side, to compare their boards.
// The files must be in the normal form, as the adventure's are.

import { readFileSync } from "node:fs";
import { basename } from "node:path";

const CELL = 16;
/** The side of one level's frame, which holds the largest board. */
const FRAME = 12 * CELL;
const KINDS = ["#e5484d", "#3e7bfa", "#30a46c", "#f5d90a", "#9d5bd2", "#f76b15"];
const PLAIN = "#59607a";

/**
 * By a token's first letter: its colour, and whether it is loose, and so drawn round.
 * @type {Record<string, [colour: string, loose?: boolean]>}
 */
const THINGS = {
  c: ["#b5772f"],
  m: ["#3f9b3a"],
  w: ["#12c4c4"],
  d: ["#d06bf0"],
  z: ["#ff5040"],
  a: ["#ff9020", true],
  e: ["#fff6dc", true],
  o: ["#15151a", true],
};

/** @param {string} name A cell, like `c2`. */
const centre = (name) => [(name.charCodeAt(0) - 96.5) * CELL, (Number(name.slice(1)) - 0.5) * CELL];

/** @param {number[]} at @param {number} side @param {string} fill */
const square = ([x, y], side, fill) =>
  `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" fill="${fill}"/>`;

/** @param {number[]} at @param {string} fill */
const disc = ([x, y], fill) => `<circle cx="${x}" cy="${y}" r="5" fill="${fill}"/>`;

/** @param {number[]} at @param {string} words */
const label = ([x, y], words) => `<text x="${x}" y="${y + 4}">${words}</text>`;

/** @param {string} token @param {number[]} at */
function cell(token, at) {
  if (token === "x") return "";
  const [first, rest] = [token[0], token.slice(1)];
  const ice = rest.includes("ii") ? "#c4ecff" : "#7db4dc";
  const floor = rest.includes("i") ? ice : rest.includes("g") ? "#e8bd2c" : PLAIN;
  const hits = rest.match(/^\d/)?.[0] ?? "";
  const parts = [square(at, CELL - 1, floor)];
  if (first === "k") parts.push(square(at, CELL - 4, KINDS[Number(hits) - 1]));
  else if (/\d/.test(first)) parts.push(disc(at, KINDS[Number(first) - 1]));
  else if (first in THINGS) {
    const [colour, loose] = THINGS[first];
    parts.push(loose ? disc(at, colour) : square(at, CELL - 2, colour), label(at, hits));
  } else if (first !== "?") parts.push(label(at, first.toUpperCase()));
  if (rest.includes("l")) parts.push(label(at, "#"));
  if (rest.includes("t")) parts.push(label(at, "T"));
  return parts.join("");
}

/** @param {string} line One that names cells, like `wall: c3 d3`. */
function fitting(line) {
  const points = (line.match(/\b[a-l]\d+\b/g) ?? []).map(centre);
  const [[x1, y1], [x2, y2] = []] = points;
  /** @param {string} way @param {string} stroke */
  const path = (way, stroke, fill = "none") =>
    `<path d="M${way}" stroke="${stroke}" stroke-width="2.5" fill="${fill}"/>`;
  const box = `${x1 - 6} ${y1 - 6}H${x2 + 6}V${y2 + 6}H${x1 - 6}z`;
  const [across, along] = [(y2 - y1) / 2, (x2 - x1) / 2];
  const wall = `${x1 + along - across} ${y1 + across - along}l${2 * across} ${2 * along}`;
  /** @type {Record<string, string>} */
  const drawings = {
    wall: path(wall, "#fff"),
    belt: path(points.join(" "), "#ffd000aa"),
    portal: path(`${x1 - 6} ${y1 + 7}h12`, "#f0f") + path(`${x2 - 6} ${y2 - 7}h12`, "#0f8"),
    dispenser: path(`${x1 - 4} ${y1 - 9}h8l-4 5z`, "#ff9020"),
    relic: path(box, "#c08000"),
    curtain: path(box, "#d0205a", "#d0205a66"),
  };
  return drawings[line.split(":")[0]];
}

/** @param {string} file */
function figure(file) {
  const [keys, below] = readFileSync(file, "utf8").split(/^board:\n/m);
  const lines = (below ?? "").trim().split("\n");
  const rows = lines.filter((line) => !line.includes(":")).map((row) => row.split(/ +/));
  const cells = rows.flatMap((row, y) =>
    row.map((token, x) => token && cell(token, [(x + 0.5) * CELL, (y + 0.5) * CELL])),
  );
  const fittings = lines.filter((line) => /^(?!golem)\w+:/.test(line)).map(fitting);
  const name = basename(file, ".level").replace(/[^\w-]/g, "");
  const target = keys.match(/^target: (\d+%)/m)?.[1] ?? "";
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  const drawing = `<svg width="${width}" height="${height}">${[...cells, ...fittings].join("")}</svg>`;
  return `<figure><figcaption>${name} ${target}</figcaption>${drawing}</figure>`;
}

console.log(`<!doctype html><meta charset="utf-8"><title>Boards</title><style>
body { display: flex; flex-wrap: wrap; margin: 0; background: #23263a; color: #fff; font: 11px sans-serif }
figure { width: ${FRAME}px; min-height: ${FRAME}px; margin: 0; text-align: center }
svg { overflow: visible; margin-top: 4px }
text { fill: #fff; font-weight: bold; text-anchor: middle; stroke: #0008; paint-order: stroke }
</style>${process.argv.slice(2).map(figure).join("\n")}`);
