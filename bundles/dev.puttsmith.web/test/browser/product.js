import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const HOME = fileURLToPath(new URL("../../../..", import.meta.url));
export const COMMAND = process.env.PUTTSMITH_COMMAND ?? join(HOME, "puttsmith");
/** The options of a test that only `releng/verify --full` runs. */
export const FULL = { skip: !process.env.PUTTSMITH_FULL };
export const ARCADE = join(HOME, "examples/impossible");

/** All that a file of tests writes is in here. */
export const scratch = mkdtempSync(join(tmpdir(), "puttsmith-web-"));
after(() => rmSync(scratch, { recursive: true }));

/**
 * Runs a command of the product, and gives what it prints.
 * @param {string[]} words @param {string} [input]
 */
export function puttsmith(words, input) {
  return execFileSync(COMMAND, words, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

/** @param {string} path of a project @param {string} name of the new folder */
export function exported(path, name) {
  const folder = join(scratch, name);
  puttsmith(["export", path, "--format", "web", "--out", folder]);
  return folder;
}

/**
 * Writes a project and exports it.
 * @param {string} name @param {Record<string, string | Uint8Array>} files
 */
export function exportedFrom(name, files) {
  const project = join(scratch, "projects", name);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), content);
  }
  return exported(project, name);
}

/**
 * The rules and the course of an export, run here and not in a browser.
 * @param {string} folder
 * @returns {Clubhouse}
 */
export function clubhouseOf(folder) {
  const scripts = ["course.js", "rules.js"].map((name) => readFileSync(join(folder, name), "utf8"));
  const opening = "return puttsmithRules().open(window.puttsmith.course)";
  return new Function("window", [...scripts, opening].join(";\n"))({});
}
