// Finds the browsers that the tests and the benchmark drive.

import { join } from "node:path";
import { chromium } from "playwright-core";
import { Failure, isProgram, root, run, which } from "./shell.js";

const CHROMIUM_HELP = "Install Chromium or Chrome, or set CHROMIUM to its path.";

function findChromium() {
  const { CHROMIUM } = process.env;
  if (CHROMIUM && !isProgram(CHROMIUM)) throw new Failure(`CHROMIUM is no program: ${CHROMIUM}`);
  const elsewhere = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ];
  return (
    CHROMIUM || which("chromium", "chromium-browser", "google-chrome") || elsewhere.find(isProgram)
  );
}

/** Fetches Playwright's Chromium into the user's cache if the machine has none. */
export function setUpChromium() {
  if (findChromium()) return;
  const playwright = join(root, "node_modules/playwright-core/cli.js");
  try {
    run(process.execPath, [playwright, "install", "--no-shell", "chromium"]);
  } catch {
    throw new Failure(`No browser was found, and none could be fetched. ${CHROMIUM_HELP}`);
  }
}

/**
 * Starts Chromium's headless shell where the machine has it, as that takes half the work of the
 * whole browser. Only the `whole` one can install an app, or be timed as a player's.
 * @param {{ whole?: boolean }} [options]
 */
export function launchChromium({ whole } = {}) {
  const shell = whole || process.env.CHROMIUM ? undefined : which("chromium-headless-shell");
  const executablePath = shell ?? findChromium();
  if (!executablePath) throw new Failure(`No browser was found. ${CHROMIUM_HELP}`);
  // Drawing without a GPU is less work than emulating one.
  return chromium.launch({ executablePath, args: shell ? ["--disable-gpu"] : [] });
}

/** The other browsers: the programs that each needs, and how to get them. */
const ENGINES = {
  firefox: {
    programs: ["geckodriver"],
    help: "install Firefox, then `cargo install --locked geckodriver`",
  },
  "firefox-99": {
    programs: ["geckodriver"],
    help: "install geckodriver, and set FIREFOX_99 to the path of Firefox 99, which conda-forge has",
  },
  webkit: {
    programs: ["WebKitWebDriver", "xvfb-run"],
    help: "on Debian or Ubuntu, `apt install webkit2gtk-driver xvfb xauth`",
  },
};

export function findFirefox() {
  const onMac = "/Applications/Firefox.app/Contents/MacOS/firefox";
  return which("firefox", "firefox-esr") ?? [onMac].find(isProgram);
}

export const findOldestFirefox = () => [process.env.FIREFOX_99 ?? ""].find(isProgram);

/** What to install before an engine can be driven, if anything. @param {keyof typeof ENGINES} engine */
export function missingFor(engine) {
  const { programs, help } = ENGINES[engine];
  const missing = programs.filter((program) => !which(program));
  if (engine === "firefox" && !findFirefox()) missing.push("firefox");
  if (engine === "firefox-99" && !findOldestFirefox()) missing.push("Firefox 99");
  return missing.length > 0 ? `${missing.join(" and ")} not found: ${help}` : undefined;
}
