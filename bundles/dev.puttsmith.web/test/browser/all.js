// Runs every file of tests in one process, so that they share a browser, a JVM and their exports.

import { readdirSync } from "node:fs";
import { describe } from "node:test";
import "./product.js";
import "./browser-session.js";

describe("the browser game", { concurrency: 4 }, async () => {
  for (const file of readdirSync(new URL(".", import.meta.url)).sort()) {
    if (file.endsWith(".test.js")) await import(`./${file}`);
  }
});
