// One script tag that brings every <tile-fall> on the page to life.

import { start } from "./start.js";

// A server that renders the page imports this too.
if (globalThis.customElements) start();
