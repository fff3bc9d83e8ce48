import assert from "node:assert/strict";
import { test } from "node:test";
import { easyCourse, sink } from "./courses.js";
import { shootByDrag } from "./hands.js";
import { hosting } from "./host.js";
import { FULL, clubhouseOf, exported, exportedFrom } from "./product.js";
import { HEDGE, MEADOW, editedHedge, storageOf } from "./released.js";
import { Runner } from "./runner.js";
import { DESKTOP, PHONE, SMALL, Visit } from "./visit.js";

/** @param {Visit} visit */
async function sinkOne(visit) {
  await visit.press("Play");
  await visit.press(/One/);
  await sink(visit);
  assert.match(await visit.text(), /^Hole in One/);
}

test("scores, shots and mute survive a reload and a new export", async (t) => {
  /** @param {string[]} holes */
  const meadowOf = (holes) =>
    exportedFrom("meadow", { "course.golf": easyCourse("Meadow", holes) });
  const sites = { meadow: await meadowOf(["One", "Two"]) };
  const visit = await Visit.begin(SMALL);
  await visit.open(`${await hosting(t, sites)}/meadow/`);
  await sinkOne(visit);
  await visit.press("Retry");
  assert.equal(await visit.page.locator(".coach").count(), 0);
  await visit.press("Mute");

  sites.meadow = await meadowOf(["New", "Two", "One"]);
  await visit.page.reload();

  assert.equal(await visit.page.getByRole("button", { name: "Mute", pressed: true }).count(), 1);
  await visit.press("Play");
  assert.match(
    await visit.text(),
    /New Par 2 2 Two Par 2 3 One Par 2 · Best 1 3 \/ 9 · 1 shot played/,
  );
  await visit.end();
});

test("without storage the player is told, and scores last as long as the page", async () => {
  const visit = await Visit.begin(SMALL);
  await visit.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await visit.open(await exported(MEADOW));
  assert.match(await visit.text(".notices"), /^This browser is not saving your progress/);
  await visit.picture("not-saving");
  await sinkOne(visit);
  await visit.press("Level Select");
  assert.match(await visit.text(), /One Par 2 · Best 1/);
  await visit.end();
});

test("a run that is paused in one tab and won in another stays won", async () => {
  const folder = await exported(HEDGE);
  const a = await Visit.begin(SMALL);
  await a.open(folder);
  await a.press("New Run");
  await a.press("Start");
  await new Runner(a, clubhouseOf(folder).lobby()).arrive();
  await a.press("Menu");

  const b = await a.newTab();
  await b.open(folder);
  assert.match(await a.text(), /^Short Stroll .*Resume$/);
  await b.press("Continue");
  const runner = new Runner(b, clubhouseOf(folder).lobby());
  await runner.arrive();
  await runner.putt((aim) => shootByDrag(b, aim));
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
    const visit = await Visit.begin(device, { storage: storageOf("mid-hole") });
    const runner = new Runner(visit, clubhouseOf(sites.roguelike).lobby());
    await visit.open(`${await hosting(t, sites)}/roguelike/`);
    await visit.press("Continue");
    await runner.arrive();
    assert.match(await visit.text(".strip"), /^16 \/ 18 .*Hole 2 of 4 Strokes 2 · Par 2/);

    sites.roguelike = await editedHedge(
      [/piece Beach.*?\n}\n/gs, ""],
      ['BigCup "Big Cup"', 'Bucket "Bucket Cup"'],
      [/consequence Mud.*?\n}\n/gs, ""],
      ["health 18", "health 20"],
    );
    await visit.page.reload();
    await visit.press("Continue");

    assert.equal(
      await visit.text(".updated"),
      "Your Run Has Changed The game was updated since you last played. " +
        "Health at the start, and at most: now 20, not 18. " +
        "Big Cup is now called Bucket Cup. " +
        "Muddy Greens is no longer in the game, so you no longer carry it. " +
        "Hole 2 has changed, so it starts again. That takes 2 strokes off your score. " +
        "You get back 2 health. Play On",
    );
    await visit.wait(0.1);
    await visit.picture("updated");
    await visit.press("Play On");
    await runner.arrive();
    assert.match(await visit.text(".strip"), /^18 \/ 20 .*Hole 2 of 4 Strokes 0 /);
    await shootByDrag(visit, { angle: 0, power: 0.2 });
    await visit.wait(0.1);
    await visit.press("Putt");
    assert.match(await visit.text(".strip"), /Strokes 1 /);
    await visit.end();
  });
}
