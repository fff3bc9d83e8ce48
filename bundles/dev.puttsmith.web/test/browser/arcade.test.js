import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { holeOut } from "./caddie.js";
import { aimShown, pullTo, shootByDrag, shootByKeys } from "./hands.js";
import { ARCADE, FULL, clubhouseOf, exported } from "./product.js";
import { DESKTOP, PHONE, SMALL, Visit } from "./visit.js";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Space"];
const LETTERS = ["KeyA", "KeyD", "KeyS", "KeyW", "Enter"];

/** @param {RegExp} hole @param {{realTime?: boolean}} options */
async function visitOn(hole, options = {}) {
  const visit = await Visit.begin(SMALL, options);
  await visit.open(await exported(ARCADE));
  await visit.press("Play");
  await visit.press(hole);
  return visit;
}

test("the export is under 1.5 MB, with the licence of three.js", async (t) => {
  const folder = await exported(ARCADE);
  const bytes = readdirSync(folder).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  );
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 1_500_000, `${bytes} bytes`);
  assert.match(readFileSync(join(folder, "three-licence.txt"), "utf8"), /MIT License.*three\.js/s);
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const options = device === DESKTOP ? FULL : {};
  test(`all ten holes are played to the trophy on a ${name}`, options, async () => {
    const folder = await exported(ARCADE);
    const clubhouse = clubhouseOf(folder);
    const visit = await Visit.begin(device);
    await visit.open(folder);
    await visit.wait(0.1);
    assert.equal(
      await visit.text(),
      "Mini Golf Impossible Ramps, bumpers, moving gates and portals. 10 holes. " +
        "Can you par them all? Play How to Play",
    );
    await visit.picture("title");
    await visit.press("How to Play");
    assert.match(
      await visit.text(),
      /Drag.*Ghost.*Ramps.*Bumpers.*Water.*gates.*Portals.*Stars.*Keyboard/,
    );
    await visit.picture("help");
    await visit.press("Got it");
    await visit.press("Play");
    await visit.press(/First Putt/);

    let total = 0;
    let stars = 0;
    for (const [index, { title, par }] of clubhouse.summary().holes.entries()) {
      assert.equal(await visit.text(".hud-plate"), `${title} Strokes 0 · Par ${par}`);
      const keys = new Map([
        [2, ARROWS],
        [4, LETTERS],
      ]).get(index);
      const strokes = await holeOut(visit, clubhouse.tee(index), async (aim) => {
        await visit.picture(`hole-${index + 1}`);
        await (keys ? shootByKeys(visit, aim, keys) : shootByDrag(visit, aim));
      });
      assert.match(await visit.text(), new RegExp(`MEDAL Strokes ${strokes} Par ${par} New best!`));
      total += strokes;
      stars += await visit.page.locator(".card .earned").count();
      await visit.picture("results");
      await (keys ? visit.page.keyboard.press("Enter") : visit.press("Next"));
    }

    await visit.wait(0.1);
    assert.equal(
      await visit.text(),
      `MISSION COMPLETED You conquered all 10 holes! Stars ${stars} / 30 Best total ${total} ` +
        "Course par 28 Play Again Level Select",
    );
    await visit.picture("trophy");
    await visit.press("Level Select");
    assert.equal(await visit.page.locator(".hole .earned").count(), stars);
    await visit.picture("picker");
    await visit.end();
  });
}

test("Space shoots at the cup, on a clock that runs by itself", async () => {
  const visit = await visitOn(/First Putt/, { realTime: true });
  assert.equal(await visit.text(".coach"), "Drag back & release to shoot");
  await visit.page.keyboard.press("Space");
  assert.match(await visit.text(".results"), /^Hole in One GOLD MEDAL/);
  await visit.end();
});

test("water costs one stroke, and the ball is played again", async () => {
  const visit = await visitOn(/Leap of Faith/);
  await visit.wait(2);
  await shootByDrag(visit, { angle: 25, power: 0.5 });
  await visit.wait(0.05);
  assert.equal(await visit.text(".hud-line"), "Strokes 1 · Par 2");
  await visit.wait(5);
  assert.equal(await visit.text(".hud-line"), "Strokes 2 · Par 2");
  assert.equal(await visit.text(".toast"), "Splash! +1 stroke");
  await visit.page.keyboard.press("ArrowUp");
  assert.equal((await aimShown(visit)).angle, 0);
  await visit.end();
});

test("a tap plays no shot, nor does a drag that is taken back or escaped", async () => {
  const visit = await visitOn(/First Putt/);
  const { mouse, keyboard } = visit.page;
  await visit.wait(2);
  await mouse.click(200, 300);
  await mouse.down();
  await mouse.move(200, 400);
  await mouse.move(202, 302);
  await mouse.up();
  const pointer = await pullTo(visit, { angle: 0, power: 0.5 });
  await keyboard.press("Escape");
  await pointer.up();
  assert.equal(await visit.text(".hud-line"), "Strokes 0 · Par 2");
  assert.equal(await visit.page.locator(".card").count(), 0);
  await visit.end();
});

test("a pause stops the ball, and keys do not reach the hole behind it", async () => {
  const visit = await visitOn(/First Putt/);
  const { keyboard } = visit.page;
  await visit.press("Help");
  await keyboard.press("KeyW");
  assert.ok(await visit.page.locator(".power").isHidden());
  await keyboard.press("Escape");
  await keyboard.press("Space");
  await keyboard.press("Escape");
  await visit.wait(60);
  assert.match(await visit.text(), /^Paused First Putt/);
  await visit.press("Resume");
  await visit.wait(0.1);
  assert.equal(await visit.page.locator(".card").count(), 0);
  await visit.wait(10);
  assert.match(await visit.text(), /^Hole in One/);
  await visit.press("Retry");
  assert.equal(await visit.text(".hud-line"), "Strokes 0 · Par 2");
  await visit.end();
});
