// What players have stored with released versions. These files never change.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { exportedFrom } from "./product.js";

/** @param {string} name */
const pathOf = (name) => fileURLToPath(new URL(`released/0.1.0/${name}`, import.meta.url));

export const MEADOW = pathOf("arcade");
export const HEDGE = pathOf("roguelike");

/**
 * A browser's local storage. Its games were at /arcade/ and /roguelike/.
 * @param {"scores" | "career" | "spin" | "mid-hole" | "encounter"} name
 * @returns {Record<string, string>}
 */
export const storageOf = (name) => JSON.parse(readFileSync(pathOf(`${name}.json`), "utf8"));

/** The roguelike after its designer's edits. @param {[string | RegExp, string][]} edits */
export function editedHedge(...edits) {
  let text = readFileSync(pathOf("roguelike/course.golf"), "utf8");
  for (const [old, replacement] of edits) {
    const edited = text.replaceAll(old, replacement);
    assert.notEqual(edited, text, `There is no ${old}`);
    text = edited;
  }
  return exportedFrom("roguelike", { "course.golf": text });
}
