import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { easyCourse, sink } from "./courses.js";
import { exportedFrom, scratch } from "./product.js";
import { SMALL, Visit, launch } from "./visit.js";

const meadow = exportedFrom("meadow", { "course.golf": easyCourse("Meadow", ["One", "Two"]) });
const browser = await launch();

/** @param {Visit} visit @param {string} place */
async function sinkOne(visit, place) {
  await visit.open(place);
  await visit.press("Play");
  await visit.press(/One/);
  await sink(visit);
  assert.match(await visit.text(), /^Hole in One/);
}

/** @param {Visit} visit @param {string} place @returns what the picker says */
async function picker(visit, place) {
  await visit.open(place);
  await visit.press("Play");
  return visit.text();
}

test("scores, shots and mute survive a reload and a new export", async () => {
  const visit = await Visit.begin(browser, SMALL);
  await sinkOne(visit, meadow);
  await visit.press("Retry");
  assert.equal(await visit.page.locator(".coach").count(), 0);
  await visit.press("Mute");
  assert.match(
    await picker(visit, meadow),
    /One Par 2 · Best 1 2 Two Par 2 3 \/ 6 · 1 shot played/,
  );

  exportedFrom("meadow", { "course.golf": easyCourse("Meadow", ["New", "Two", "One"]) });

  assert.match(await picker(visit, meadow), /New Par 2 2 Two Par 2 3 One Par 2 · Best 1 3 \/ 9/);
  await visit.press("Home");
  assert.equal(await visit.page.getByRole("button", { name: "Mute", pressed: true }).count(), 1);
  await visit.end();
});

test("two games on one host keep their progress apart", async (t) => {
  exportedFrom("forest", { "course.golf": easyCourse("Forest", ["One", "Two"]) });
  const namesake = easyCourse("Meadow", ["One"]).replace(
    /course Meadow( "[^"]*")?/,
    'course Meadow "Other"',
  );
  exportedFrom("namesake", { "course.golf": namesake });
  const host = createServer(async ({ url = "" }, response) => {
    const content = await readFile(join(scratch, url)).catch(() => undefined);
    const type = url.endsWith(".js") ? "javascript" : url.split(".").at(-1);
    response.writeHead(content ? 200 : 404, { "Content-Type": `text/${type}` }).end(content);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  const visit = await Visit.begin(browser, SMALL);

  await sinkOne(visit, `http://127.0.0.1:${port}/meadow/`);

  assert.doesNotMatch(await picker(visit, `http://127.0.0.1:${port}/forest/`), /Best/);
  assert.doesNotMatch(await picker(visit, `http://127.0.0.1:${port}/namesake/`), /Best/);
  assert.match(await picker(visit, `http://127.0.0.1:${port}/meadow/`), /Best 1/);
  await visit.end();
});

test("damaged progress is started afresh, and that of a newer game is left alone", async () => {
  const visit = await Visit.begin(browser, SMALL);
  await sinkOne(visit, meadow);
  /** @param {string} text */
  const spoil = (text) =>
    visit.page.evaluate(
      (all) => Object.keys(localStorage).forEach((key) => (localStorage[key] = all)),
      text,
    );

  for (const damage of ['{"version":1,"da', '{"version":1,"data":{"One":-3,"Two":"x"}}']) {
    await spoil(damage);
    assert.match(await picker(visit, meadow), /Par 2 0 \/ \d · 0 shots played$/);
  }
  await sinkOne(visit, meadow);
  assert.match(await picker(visit, meadow), /Best 1.* 1 shot played$/);

  const newer = '{"version":2,"data":"later"}';
  await spoil(newer);
  await sinkOne(visit, meadow);
  assert.deepEqual(await visit.page.evaluate(() => Object.values(localStorage)), [newer, newer]);
  await visit.end();
});

test("without storage, scores last as long as the page", async () => {
  const visit = await Visit.begin(browser, SMALL);
  await visit.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await sinkOne(visit, meadow);
  await visit.press("Level Select");
  assert.match(await visit.text(), /One Par 2 · Best 1/);
  await visit.end();
});
