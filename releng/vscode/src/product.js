const { spawn } = require("node:child_process");
const { statSync } = require("node:fs");
const { delimiter, isAbsolute, join } = require("node:path");
const { createInterface } = require("node:readline");

/**
 * Puttsmith's command line in a folder, or without one on the PATH. No shell is needed to start it.
 * @param {string} folder
 * @returns {string | undefined}
 */
function findProgram(folder) {
  const names =
    process.platform === "win32"
      ? ["puttsmith.com"]
      : ["puttsmith", "Contents/Resources/puttsmith"];
  return (folder ? [folder] : (process.env.PATH ?? "").split(delimiter))
    .filter((place) => isAbsolute(place))
    .flatMap((place) => names.map((name) => join(place, name)))
    .find(isFile);
}

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Serves a file's game. The address is undefined if the server ends without one.
 * @param {string} program
 * @param {string} file
 * @param {(messages: string) => void} report
 * @returns {{ address: Promise<string | undefined>, stop: () => Promise<undefined> }}
 */
function serve(program, file, report) {
  const server = spawn(program, ["serve", file], { windowsHide: true });
  server.stderr.setEncoding("utf8").on("data", report);
  server.on("error", (failure) => report(`${failure.message}\n`));
  const ended = new Promise((resolve) => server.on("close", () => resolve(undefined)));
  const printed = new Promise((resolve) => createInterface(server.stdout).once("line", resolve));
  return { address: Promise.race([printed, ended]), stop: () => (server.kill(), ended) };
}

module.exports = { findProgram, serve };
