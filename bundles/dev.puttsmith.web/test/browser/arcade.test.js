import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { holeOut } from "./auto-play.js";
import { BrowserSession, DESKTOP, PHONE, SMALL } from "./browser-session.js";
import { aimShown, pullTo, shootByDrag, shootByKeys } from "./input.js";
import { ARCADE, FULL, exported, gameApiOf } from "./product.js";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Space"];
const LETTERS = ["KeyA", "KeyD", "KeyS", "KeyW", "Enter"];

/** @param {RegExp} hole @param {{realTime?: boolean}} options */
async function sessionOn(hole, options = {}) {
  const session = await BrowserSession.begin(SMALL, options);
  await session.open(await exported(ARCADE));
  await session.press("Play");
  await session.press(hole);
  return session;
}

test("the export is under 1.6 MB, with the licence of three.js", async (t) => {
  const folder = await exported(ARCADE);
  const bytes = readdirSync(folder).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  );
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 1_600_000, `${bytes} bytes`);
  assert.match(readFileSync(join(folder, "three-licence.txt"), "utf8"), /MIT License.*three\.js/s);
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const options = device === DESKTOP ? FULL : {};
  test(`all ten holes are played to the trophy on a ${name}`, options, async () => {
    const folder = await exported(ARCADE);
    const gameApi = gameApiOf(folder);
    const session = await BrowserSession.begin(device);
    await session.open(folder);
    await session.wait(0.1);
    assert.equal(
      await session.text(),
      "Mini Golf Impossible Ramps, bumpers, moving gates and portals. 10 holes. " +
        "Can you par them all? Play How to Play",
    );
    await session.picture("title");
    await session.press("How to Play");
    assert.match(
      await session.text(),
      /Drag.*Ghost.*Ramps.*Bumpers.*Water.*gates.*Portals.*Stars.*Keyboard/,
    );
    await session.picture("help");
    await session.press("Got it");
    await session.press("Play");
    await session.press(/First Putt/);

    let total = 0;
    let stars = 0;
    for (const [index, { title, par }] of gameApi.summary().holes.entries()) {
      assert.equal(await session.text(".hud-text"), `${title} Strokes 0 · Par ${par}`);
      const keys = new Map([
        [2, ARROWS],
        [4, LETTERS],
      ]).get(index);
      const strokes = await holeOut(session, gameApi.tee(index), async (aim) => {
        await session.picture(`hole-${index + 1}`);
        await (keys ? shootByKeys(session, aim, keys) : shootByDrag(session, aim));
      });
      assert.match(
        await session.text(),
        new RegExp(`MEDAL Strokes ${strokes} Par ${par} New best!`),
      );
      total += strokes;
      stars += await session.page.locator(".card .earned").count();
      await session.picture("results");
      await (keys ? session.confirm() : session.press("Next"));
    }

    await session.wait(0.1);
    assert.equal(
      await session.text(),
      `MISSION COMPLETED You conquered all 10 holes! Stars ${stars} / 30 Best total ${total} ` +
        "Course par 28 Play Again Level Select",
    );
    await session.picture("trophy");
    await session.press("Level Select");
    assert.equal(await session.page.locator(".hole .earned").count(), stars);
    await session.picture("picker");
    await session.end();
  });
}

test("Space shoots at the cup, on a clock that runs by itself", async () => {
  const session = await sessionOn(/First Putt/, { realTime: true });
  assert.equal(await session.text(".drag-hint"), "Drag back & release to shoot");
  await session.page.keyboard.press("Space");
  assert.match(await session.text(".results"), /^Hole in One GOLD MEDAL/);
  await session.end();
});

test("water costs one stroke, and the ball is played again from the aim that failed", async () => {
  const session = await sessionOn(/Leap of Faith/);
  await session.wait(2);
  await shootByDrag(session, { angle: 25, power: 0.5 });
  await session.wait(0.05);
  assert.equal(await session.text(".hud-line"), "Strokes 1 · Par 2");
  await session.wait(5);
  assert.equal(await session.text(".hud-line"), "Strokes 2 · Par 2");
  assert.equal(await session.text(".toast"), "Splash! +1 stroke");
  await session.page.keyboard.press("ArrowUp");
  assert.deepEqual(await aimShown(session), { angle: 25, power: 0.51 });
  await session.end();
});

test("a tap plays no shot, nor does a drag that is taken back or escaped", async () => {
  const session = await sessionOn(/First Putt/);
  const { mouse, keyboard } = session.page;
  await session.wait(2);
  await mouse.click(200, 300);
  await mouse.down();
  await mouse.move(200, 400);
  await mouse.move(202, 302);
  await mouse.up();
  const pointer = await pullTo(session, { angle: 0, power: 0.5 });
  await keyboard.press("Escape");
  await pointer.up();
  assert.equal(await session.text(".hud-line"), "Strokes 0 · Par 2");
  assert.equal(await session.page.locator(".card").count(), 0);
  await session.end();
});

test("a pause stops the ball, and keys do not reach the hole behind it", async () => {
  const session = await sessionOn(/First Putt/);
  const { keyboard } = session.page;
  await session.press("Help");
  await keyboard.press("KeyW");
  assert.ok(await session.page.locator(".power").isHidden());
  await keyboard.press("Escape");
  await keyboard.press("Space");
  await keyboard.press("Escape");
  await session.wait(60);
  assert.match(await session.text(), /^Paused First Putt/);
  await session.press("Resume");
  await session.wait(0.1);
  assert.equal(await session.page.locator(".card").count(), 0);
  await session.wait(10);
  assert.match(await session.text(), /^Hole in One/);
  await session.press("Retry");
  assert.equal(await session.text(".hud-line"), "Strokes 0 · Par 2");
  await session.end();
});
