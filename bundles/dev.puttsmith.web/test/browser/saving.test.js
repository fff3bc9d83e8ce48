import assert from "node:assert/strict";
import { test } from "node:test";
import { BrowserSession, DESKTOP, PHONE, SMALL } from "./browser-session.js";
import { easyCourse, sink } from "./courses.js";
import { hosting } from "./host.js";
import { shootByDrag } from "./input.js";
import { FULL, exported, exportedFrom, gameApiOf } from "./product.js";
import { HEDGE, MEADOW, editedHedge, storageOf } from "./released.js";
import { RunPlayer } from "./run-player.js";

/** @param {BrowserSession} session */
async function sinkOne(session) {
  await session.press("Play");
  await session.press(/One/);
  await sink(session);
  assert.match(await session.text(), /^Hole in One/);
}

test("scores, shots and mute survive a reload and a new export", async (t) => {
  /** @param {string[]} holes */
  const meadowOf = (holes) =>
    exportedFrom("meadow", { "course.golf": easyCourse("Meadow", holes) });
  const sites = { meadow: await meadowOf(["One", "Two"]) };
  const session = await BrowserSession.begin(SMALL);
  await session.open(`${await hosting(t, sites)}/meadow/`);
  await sinkOne(session);
  await session.press("Retry");
  assert.equal(await session.page.locator(".drag-hint").count(), 0);
  await session.press("Mute");

  sites.meadow = await meadowOf(["New", "Two", "One"]);
  await session.page.reload();

  assert.equal(await session.page.getByRole("button", { name: "Mute", pressed: true }).count(), 1);
  await session.press("Play");
  assert.match(
    await session.text(),
    /New Par 2 2 Two Par 2 3 One Par 2 · Best 1 3 \/ 9 · 1 shot played/,
  );
  await session.end();
});

test("without storage the player is told, and scores last as long as the page", async () => {
  const session = await BrowserSession.begin(SMALL);
  await session.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await session.open(await exported(MEADOW));
  assert.match(await session.text(".notices"), /^This browser is not saving your progress/);
  await session.picture("not-saving");
  await sinkOne(session);
  await session.press("Level Select");
  assert.match(await session.text(), /One Par 2 · Best 1/);
  await session.end();
});

test("a run that is paused in one tab and won in another stays won", async () => {
  const folder = await exported(HEDGE);
  const a = await BrowserSession.begin(SMALL);
  await a.open(folder);
  await a.press("New Run");
  await a.press("Start");
  await new RunPlayer(a, gameApiOf(folder).career()).waitForHole();
  await a.press("Menu");

  const b = await a.newTab();
  await b.open(folder);
  assert.match(await a.text(), /^Short Stroll .*Resume$/);
  await b.press("Continue");
  const player = new RunPlayer(b, gameApiOf(folder).career());
  await player.waitForHole();
  await player.putt((aim) => shootByDrag(b, aim));
  assert.match(await b.text(), /^Run Won/);

  await a.page.getByRole("button", { name: "Continue" }).waitFor({ state: "detached" });
  assert.match(await a.text(".notices"), /^You have played on in another tab/);
  await a.picture("other-tab");
  await a.page.close({ runBeforeUnload: true });
  await b.press("Menu");
  await b.press("Statistics");
  assert.match(await b.text(), /Runs played 1 Wins 1 Failures 0.*Achievements 2 of 3/);
  await b.end();
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const options = device === DESKTOP ? FULL : {};
  test(`an update to a run under way is explained on a ${name}`, options, async (t) => {
    const sites = { roguelike: await exported(HEDGE) };
    const session = await BrowserSession.begin(device, { storage: storageOf("mid-hole") });
    const player = new RunPlayer(session, gameApiOf(sites.roguelike).career());
    await session.open(`${await hosting(t, sites)}/roguelike/`);
    await session.press("Continue");
    await player.waitForHole();
    assert.match(await session.text(".strip"), /^16 \/ 18 .*Hole 2 of 4 Strokes 2 · Par 2/);

    sites.roguelike = await editedHedge(
      [/piece Beach.*?\n}\n/gs, ""],
      ['BigCup "Big Cup"', 'Bucket "Bucket Cup"'],
      [/consequence Mud.*?\n}\n/gs, ""],
      ["health 18", "health 20"],
    );
    await session.page.reload();
    await session.press("Continue");

    assert.equal(
      await session.text(".updated"),
      "Your Run Has Changed The game was updated since you last played. " +
        "Health at the start, and at most: now 20, not 18. " +
        "Big Cup is now called Bucket Cup. " +
        "Muddy Greens is no longer in the game, so you no longer carry it. " +
        "Hole 2 has changed, so it starts again. That takes 2 strokes off your score. " +
        "You get back 2 health. Play On",
    );
    await session.wait(0.1);
    await session.picture("updated");
    await session.press("Play On");
    await player.waitForHole();
    assert.match(await session.text(".strip"), /^18 \/ 20 .*Hole 2 of 4 Strokes 0 /);
    await shootByDrag(session, { angle: 0, power: 0.2 });
    await session.wait(0.1);
    await session.press("Putt");
    assert.match(await session.text(".strip"), /Strokes 1 /);
    await session.end();
  });
}
