import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { COMMAND, output, scratch } from "./product.js";

const project = join(scratch, "served");

/** @param {string} title @param {string} map */
function save(title, map = "H\n.\nS") {
  const text = `course C "${title}" { holes A }\nhole A {\npar 2\nmap {\n${map}\n}\n}\n`;
  writeFileSync(join(project, "course.golf"), text);
}

mkdirSync(project);
save("First");
writeFileSync(join(project, "notes.txt"), "private");
const server = spawn(COMMAND, ["serve", project, "--port", "0"], {
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => server.kill());
const listening = once(createInterface(server.stdout), "line").then(([line]) => new URL(line));

/** The status of a request whose path goes out as it is written. @param {import("node:http").RequestOptions} options */
async function statusOf(options) {
  const { hostname, port } = await listening;
  const [response] = await once(request({ hostname, port, ...options }).end(), "response");
  response.resume();
  return response.statusCode;
}

test("the page follows the saved files, and lists the errors that hold it back", async () => {
  const session = await BrowserSession.begin(SMALL, { realTime: true });
  await session.open((await listening).href);
  await session.page.getByRole("heading", { name: "First" }).waitFor();

  save("Second", "H\n?\nS");
  assert.match(
    await session.page.getByRole("alert").innerText(),
    /course\.golf:6:1: error: .*unknown-tile/,
  );
  assert.equal(
    await session.page.evaluate(() => document.elementFromPoint(180, 550)?.role),
    "alert",
  );
  assert.match(await session.text(), /^First/);

  save("Third");
  await session.page.getByRole("heading", { name: "Third" }).waitFor();
  assert.equal(await session.page.getByRole("alert").count(), 0);

  save("Third", "H\n.\n.\nS");
  await session.page.locator(".hud-title").waitFor();
  await Promise.all([session.page.waitForEvent("load"), save("Fourth", "H\n.\n.\nS")]);
  assert.equal(await session.text(".hud-text"), "A Strokes 0 · Par 2");
  await session.end();
});

test("it serves the game on the loopback address, and nothing else", async () => {
  assert.equal((await listening).hostname, "127.0.0.1");
  assert.equal(await statusOf({ path: "/" }), 200);
  for (const path of ["/course.golf", "/notes.txt", "/../served/notes.txt", "/%2e%2e/", "/art/"]) {
    assert.equal(await statusOf({ path }), 404, path);
  }
  assert.equal(await statusOf({ path: "/", method: "POST" }), 405);
  assert.equal(await statusOf({ path: "/", headers: { host: "other.example" } }), 403);
});

test("a port that is taken is refused by its number", async () => {
  const { port } = await listening;
  await assert.rejects(
    output(COMMAND, ["serve", project, "--port", port]),
    new RegExp(`Cannot listen on port ${port}: `),
  );
});
