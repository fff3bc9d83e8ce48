import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { easyCourse, sink } from "./courses.js";
import { ARCADE, exportedFrom } from "./product.js";

const pair = exportedFrom("pair", { "course.golf": easyCourse("Pair", ["One", "Two"]) });

/** @param {Promise<string>} game */
async function atTheTitle(game = pair) {
  const session = await BrowserSession.begin(SMALL);
  await session.open(await game);
  return session;
}

test("a second press, or a key that is still held, does not reach the next card", async () => {
  const session = await atTheTitle();
  const { keyboard } = session.page;
  // In one task, so that no machine is too slow for the second press to come early.
  await session.page.locator(".card").evaluate((card) => {
    card.getAnimations().forEach((animation) => animation.finish());
    for (const button of [".green", ".hole"])
      /** @type {HTMLElement} */ (document.querySelector(button)).click();
  });
  assert.match(await session.text(), /^Pick a Hole/);

  await session.press(/One/);
  await keyboard.down("Space");
  await session.wait(5);
  await session.settle();
  await keyboard.down("Space");
  await keyboard.up("Space");
  assert.match(await session.text(), /^Hole in One/);
  await keyboard.press("Space");
  assert.match(await session.text(".hud-title"), /Two/);
  await session.end();
});

test("the trophy comes with the last hole that was left, and mute shows everywhere", async () => {
  const session = await atTheTitle();
  await session.press("Mute");
  await session.press("Level Select");
  await session.press(/Two/);
  assert.equal(await session.page.locator(".hud .mute").getAttribute("aria-pressed"), "true");
  await sink(session);
  await session.press("Level Select");
  await session.press(/One/);
  await sink(session);
  await session.press("Next");
  assert.match(await session.text(), /^MISSION COMPLETED/);
  await session.end();
});

test("Esc drops an aim that was made with keys, and then pauses", async () => {
  const session = await atTheTitle();
  await session.press("Play");
  await session.press(/One/);
  await session.page.keyboard.press("ArrowLeft");
  await session.page.keyboard.press("Escape");
  assert.ok(await session.page.locator(".power").isHidden());
  assert.equal(await session.page.locator(".card").count(), 0);
  await session.page.keyboard.press("Escape");
  assert.match(await session.text(), /^Paused/);
  await session.end();
});

test("keys scroll the help, and never the page that holds the game in a frame", async () => {
  const folder = await exportedFrom("framed", {
    "course.golf": `use "${ARCADE}/holes/10-impossible.golf"\ncourse C { holes Impossible }`,
  });
  writeFileSync(
    join(folder, "host.html"),
    '<body style="height: 3000px"><iframe src="index.html" width="340" height="360">',
  );
  const session = await atTheTitle(Promise.resolve(folder));
  await session.page.goto(`${session.site}host.html`);
  const game = session.page.frames()[1];
  await game.locator(".card").evaluate((card) => card.getAnimations().forEach((it) => it.finish()));
  await game.getByRole("button", { name: "Help" }).last().click({ force: true });

  for (let i = 0; i < 30; i++) await session.page.keyboard.press("ArrowDown");

  assert.ok((await game.locator(".card-body").evaluate((body) => body.scrollTop)) > 100);
  assert.equal(await session.page.evaluate(() => scrollY), 0);
  await session.end();
});

test("every text that a player reads can be reworded, and the console lists those that are left", async () => {
  /** @param {string[]} clauses */
  async function played(clauses) {
    const course = `${easyCourse("Pair", ["One"]).replace("holes", "theme T holes")}\ntheme T {\n${clauses.join("\n")}\n}`;
    const session = await BrowserSession.begin(SMALL);
    /** @type {string[]} */
    const left = [];
    session.page.on("console", (line) => line.type() === "info" && left.push(line.text()));
    await session.open(await exportedFrom("worded", { "course.golf": course }), "?wording");
    /** @type {string[]} */
    const read = [];
    for (const step of [
      () => session.confirm(),
      () => session.confirm(),
      () => sink(session),
      () => session.confirm(),
      () => {},
    ]) {
      read.push(await session.page.locator("body").ariaSnapshot());
      await step();
    }
    const language = await session.page.locator("html").getAttribute("lang");
    await session.end();
    return { left, read: read.join("\n"), language };
  }
  const { left } = await played([]);
  const greek = left.map((line) =>
    line.replace(/"[^"]*"$/, (text) => text.replace(/[a-z]/gi, "ω")),
  );

  const worded = await played([
    'wording "en" "el"',
    'wording "{} of {} stars" "<ω>{2}/{1}"',
    ...greek,
  ]);

  assert.deepEqual(worded.left, []);
  assert.equal(worded.language, "el");
  assert.match(worded.read, /<ω>3\/0/);
  assert.doesNotMatch(worded.read, /Play|Strokes|Par |Hole|Mute|[Mm]edal|MISSION/);
});
