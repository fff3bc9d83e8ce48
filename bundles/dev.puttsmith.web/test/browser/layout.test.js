import assert from "node:assert/strict";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { courseOf, easyHole } from "./courses.js";
import { pointerOf, shootByDrag } from "./input.js";
import { exportedFrom, gameApiOf } from "./product.js";
import { RunPlayer } from "./run-player.js";

const SIZES = [
  [320, 568],
  [390, 844],
  [667, 331],
  [1280, 720],
];
const PARTS =
  ".card h1, .card .emblem, .corner, .card-body, footer > *, .wheel, .verdict, .hud button, .hud-text, .toast, .drag-hint, " +
  ".strip-bar, .artifacts, .camera button, .progress, .field canvas, .instructions";

/** Runs in the page: what lies over something else, or out of the window. @param {string} parts */
function clashes(parts) {
  document
    .getAnimations()
    .forEach((it) => it.effect?.getTiming().iterations === Infinity || it.finish());
  const top = document.querySelector("dialog[open]") ?? document;
  const seen = [...top.querySelectorAll(parts)]
    .filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && element.clientHeight > 0,
    )
    .map((element) => ({
      element,
      name: element.getAttribute("class") ?? element.tagName,
      box: element.getBoundingClientRect(),
    }));
  return seen.flatMap(({ element, name, box }, i) => [
    ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
      ? [`${name} is cut off`]
      : []),
    ...seen
      .slice(i + 1)
      .filter((other) => !element.contains(other.element))
      .filter(
        (other) => Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 2,
      )
      .filter(
        (other) => Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > 2,
      )
      .map((other) => `${name} meets ${other.name}`),
  ]);
}

/** @param {BrowserSession} session @param {string} screen @param {string[]} found is added to */
async function look(session, screen, found) {
  for (const [width, height] of SIZES) {
    await session.page.setViewportSize({ width, height });
    await session.wait(0.02);
    found.push(
      ...(await session.page.evaluate(clashes, PARTS)).map(
        (clash) => `${screen} at ${width}: ${clash}`,
      ),
    );
    await session.picture(`layout-${screen}`);
  }
  await session.page.setViewportSize({ width: 360, height: 560 });
}

test("long titles and hints cover nothing at any size", async () => {
  const title =
    "The Most Remarkable and Altogether Improbable Miniature Golf Course of the Northern Shires";
  const folder = await exportedFrom("long", {
    "course.golf": courseOf("Long", ["A"], title) + easyHole("A", title),
  });
  const session = await BrowserSession.begin(SMALL);
  /** @type {string[]} */
  const found = [];
  await session.open(folder);
  await look(session, "title", found);
  await session.press("Play");
  await look(session, "picker", found);
  await session.press(/Par 2/);
  await look(session, "hole", found);
  await session.page.keyboard.press("Space");
  await session.wait(5);
  await look(session, "results", found);
  assert.deepEqual(found, []);
  await session.end();
});

const RUN = `piece Tee { role start map {
  _.._
  _S._
  ____
  ____
} }
piece Cup { role finish map {
  ____
  ____
  _H._
  _.._
} }
${[1, 2, 3, 4, 5, 6, 7, 8].map((i) => `artifact Cup${i} { cup 10${i}% }`).join("\n")}
encounter Rival { game pong across 2 deep 2 keys 0 wisps 0 }
run Long { holes 9 side 4 grid 1 by 2 health 99 artifactOdds 100% encounter Rival at 9 }`;

test("a run with eight artifacts covers nothing, and a rally resumes after a countdown", async () => {
  const folder = await exportedFrom("laden", { "runs.golf": RUN });
  const session = await BrowserSession.begin(SMALL);
  const player = new RunPlayer(session, gameApiOf(folder).career());
  /** @type {string[]} */
  const found = [];
  await session.page.addInitScript("crypto.getRandomValues = (numbers) => numbers.fill(5)");
  await session.open(folder);
  await session.press("New Run");
  await session.press("Start");
  for (let hole = 1; hole < 9; hole++) {
    await player.waitForHole();
    if (hole === 8) await look(session, "run", found);
    while (!(await session.page.locator(".summary").count())) {
      await session.page.keyboard.press("Space");
      await session.wait(10);
    }
    if (hole === 1) {
      assert.match(await session.text(), /Good 80%: (No change|\+[12] health)/);
      await look(session, "summary", found);
      await session.press("Menu");
      await session.press("Resume");
    }
    await session.press(/Spin for the artifact/);
    await session.page
      .locator(".wheel")
      .evaluate((wheel) => wheel.getAnimations({ subtree: true }).forEach((it) => it.finish()));
    await session.page.locator(".spin.stopped").waitFor();
    if (hole === 1) await look(session, "wheel", found);
    await session.press("Next Hole");
  }
  await session.press("Enter");
  await look(session, "encounter", found);
  const badges = await session.page
    .locator(".held .artifact")
    .evaluateAll((all) =>
      all.map(
        (it) => `${it.querySelector("path")?.getAttribute("d")} ${it.getAttribute("data-rank")}`,
      ),
    );
  assert.equal(new Set(badges).size, 8);

  await player.fight(await pointerOf(session), "rally", "fighting");
  await session.page.reload();
  await session.press("Continue");
  await session.press("Enter");
  const before = (await player.replica()).encounter().view();
  await session.wait(1.5);
  assert.equal(await session.text(".countdown"), "2");
  assert.deepEqual((await player.replica()).encounter().view(), before);
  assert.deepEqual(found, []);
  await session.end();
});

test("a reload during the fatal putt shows the failure, and practice has confirm-shot mode", async () => {
  const files = {
    "runs.golf": RUN.replace("health 99", "health 1"),
    "practice.golf": courseOf("C", ["A"]) + easyHole("A"),
  };
  const folder = await exportedFrom("frail", files);
  const session = await BrowserSession.begin(SMALL);
  await session.open(folder);
  await session.press("New Run");
  await session.press("Start");
  await new RunPlayer(session, gameApiOf(folder).career()).waitForHole();
  await shootByDrag(session, { angle: 90, power: 0.05 });
  await session.page.reload();
  assert.match(await session.text(), /^Run Failed/);

  await session.press("Menu");
  await session.press("Settings");
  await session.press(/Confirm shot/);
  await session.press("Back");
  await session.press("Practice");
  await session.press(/Par 2/);
  await session.wait(2);
  await shootByDrag(session, { angle: 0, power: 0.3 });
  await session.wait(0.1);
  assert.match(await session.text(".hud-line"), /^Strokes 0/);
  await session.press("Putt");
  assert.match(await session.text(".hud-line"), /^Strokes 1/);
  await session.end();
});
