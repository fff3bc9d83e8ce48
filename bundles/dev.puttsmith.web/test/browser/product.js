import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const HOME = fileURLToPath(new URL("../../../..", import.meta.url));
export const COMMAND = process.env.PUTTSMITH_COMMAND ?? join(HOME, "puttsmith");
/** The options of a test that only `releng/verify --full` runs. */
export const FULL = { skip: !process.env.PUTTSMITH_FULL };
export const ARCADE = join(HOME, "examples/impossible");

/** All that the tests write is in here. */
export const scratch = mkdtempSync(join(tmpdir(), "puttsmith-web-"));

/** Runs a program, and gives what it prints. @param {string} program @param {string[]} words */
export async function output(program, words) {
  return (await promisify(execFile)(program, words, { maxBuffer: 1 << 28 })).stdout;
}

/** What Java needs to run a program of releng/reference on the built product. @param {string} name */
export function onTheProduct(name) {
  const product = process.env.PUTTSMITH_PRODUCT ?? assert.fail("PUTTSMITH_PRODUCT is not set");
  return [
    ...["-XX:+UseSerialGC", "-Dguice_bytecode_gen_option=DISABLED"],
    ...["-cp", join(product, "plugins", "*")],
    join(HOME, `releng/reference/src/dev/puttsmith/reference/${name}.java`),
  ];
}

const loop = spawn("java", onTheProduct("CommandLoop"));
const ended = once(loop, "exit");
const printed = createInterface(loop.stdout)[Symbol.asyncIterator]();
let errors = "";
loop.stderr.on("data", (text) => (errors += text));
/** @type {Promise<unknown>} */
let latest = Promise.resolve();

after(async () => {
  loop.stdin.end();
  await ended;
  rmSync(scratch, { recursive: true });
});

/** Runs a command of the product, after those before it and in the same JVM. @param {string[]} words */
export function puttsmith(words) {
  const done = latest.then(async () => {
    errors = "";
    loop.stdin.write(`${words.join("\t")}\n`);
    let line;
    do line = await printed.next();
    while (!line.done && !line.value.startsWith("exit "));
    assert.equal(line.value, "exit 0", `puttsmith ${words.join(" ")}\n${errors}`);
  });
  latest = done.catch(() => {});
  return done;
}

let exports = 0;

/** @param {string} path @param {string[]} options @returns the new folder */
export async function exportedAnew(path, ...options) {
  const folder = join(scratch, `export-${++exports}`);
  await puttsmith(["export", path, "--format", "web", "--out", folder, ...options]);
  return folder;
}

/** @type {Map<string, Promise<string>>} */
const shared = new Map();

/** The export of a project that does not change, made once for all tests. @param {string} path */
export function exported(path) {
  const folder = shared.get(path) ?? exportedAnew(path);
  shared.set(path, folder);
  return folder;
}

let projects = 0;

/**
 * Writes a project and exports it. To the product, two of the same name are editions of one.
 * @param {string} name of its folder @param {Record<string, string | Uint8Array>} files
 * @param {string[]} options
 */
export function exportedFrom(name, files, ...options) {
  const project = join(scratch, `project-${++projects}`, name);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), content);
  }
  return exportedAnew(project, ...options);
}

/** What an export's course.js provides. @param {string} folder @returns {Window["puttsmith"]} */
export function gameOf(folder) {
  const script = readFileSync(join(folder, "course.js"), "utf8");
  return new Function("window", `${script};\nreturn window.puttsmith`)({});
}

/** @type {Exports | undefined} They are the same in every export. */
let rules;

/** The rules and the course of an export, run here and not in a browser. @param {string} folder */
export function gameApiOf(folder) {
  const script = () => readFileSync(join(folder, "rules.js"), "utf8");
  rules ??= /** @type {Exports} */ (new Function(`${script()};\nreturn puttsmithRules()`)());
  return rules.game(rules.openParsed(gameOf(folder).course));
}
