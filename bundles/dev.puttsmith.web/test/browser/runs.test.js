import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pointerOf, shootByDrag, shootByKeys } from "./hands.js";
import { FULL, HOME, clubhouseOf, exported, exportedFrom } from "./product.js";
import { HEDGE } from "./released.js";
import { Runner } from "./runner.js";
import { DESKTOP, PHONE, SMALL, Visit } from "./visit.js";

const SEED = 5;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Space"];

const ROGUELIKE = join(HOME, "examples/roguelike");

/** @param {import("./visit.js").Device} device @param {() => void} [before] runs in the page before the game */
async function atTheTitle(device, before, game = exported(ROGUELIKE)) {
  const folder = await game;
  const visit = await Visit.begin(device);
  await visit.page.addInitScript(`crypto.getRandomValues = (numbers) => numbers.fill(${SEED})`);
  if (before) await visit.page.addInitScript(before);
  await visit.open(folder);
  return { visit, runner: new Runner(visit, clubhouseOf(folder).lobby()) };
}

/** @param {() => void} [before] */
async function onTheFirstTee(before) {
  const { visit, runner } = await atTheTitle(SMALL, before, exported(HEDGE));
  await visit.press("New Run");
  await visit.press("Start");
  await runner.arrive();
  return { visit, runner };
}

/** @param {Visit} visit @param {string} label of an offer */
async function spin(visit, label) {
  await visit.picture("run-summary");
  await visit.press(new RegExp(label));
  await visit.page.locator(".wheel").dispatchEvent("click");
  await visit.page.locator(".spin.stopped").waitFor();
  assert.match(await visit.text(".verdict"), /^(Good!|Bad luck\.) \S/);
  await visit.picture("run-spin");
  await visit.press("Next Hole");
}

/** @param {Visit} visit @param {string} page @param {RegExp} content */
async function read(visit, page, content) {
  await visit.press(page);
  assert.match(await visit.text(), content);
  await visit.picture(`run-${page}`);
  await visit.page.keyboard.press("Escape");
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const options = device === PHONE ? FULL : {};
  test(`a tutorial run is played to its end on a ${name}`, options, async () => {
    const { visit, runner } = await atTheTitle(device);
    await visit.press("New Run");
    assert.match(await visit.text(), /9-Hole Run Win Tutorial Run.*Lucky Lefty Win 1 run/);
    await visit.wait(0.1);
    await visit.picture("run-setup");
    await visit.press("Start");
    await runner.arrive();
    await visit.picture("run-tee");
    assert.match(await visit.text(".strip"), /^(\d+) \/ \1 Hole 1 of 3 Strokes 0 · Par \d/);
    await runner.putt((aim) => shootByDrag(visit, aim));
    assert.match(
      await visit.text(),
      /^Hole 1: .*Strokes \d+ Par \d Net health .*New club: Precision/,
    );
    await spin(visit, "Spin for health");

    await runner.arrive();
    await runner.putt((aim) =>
      visit.touch ? shootByDrag(visit, aim) : shootByKeys(visit, aim, ARROWS),
    );
    await spin(visit, "Take the consequence");

    assert.match(await visit.text(), /^Brick Warden MINI-BOSS/);
    await visit.picture("run-boss");
    await visit.press("Enter");
    const [artifact] = (await runner.twin()).state().held;
    await visit.press(artifact.title);
    assert.ok((await visit.text()).includes(`${artifact.description} ${artifact.lines[0]}`));
    await visit.picture("run-artifact");
    await visit.press("Close");
    await runner.fight(await pointerOf(visit), "breakout");

    assert.match(await visit.text(), /^Run Won .*Holes 3 of 3.*New run: 9-Hole Run/);
    await visit.picture("run-results");
    await visit.press("Menu");
    await visit.page.reload();
    await read(visit, "Statistics", /Holes completed 3 Runs played 1 Wins 1/);
    await read(visit, "Achievements", /First Cup .*? Earned/);
    await read(visit, "How to Play", /Health.*The wheel.*Bosses/);
    await visit.wait(0.1);
    await visit.picture("run-title");
    await visit.press("New Run");
    assert.doesNotMatch(await visit.text(), /Win Tutorial Run|Win 1 run/);
    await visit.end();
  });
}

test("Pong and the scripted boss can be won", FULL, async () => {
  const pieces = ["starts", "straights", "bends", "finishes"].map(
    (name) => `use "${ROGUELIKE}/pieces/${name}.golf"`,
  );
  const room = "across 2 deep 2 keys 0 wisps 0";
  const duels = exportedFrom("duels", {
    "runs.golf": `${pieces.join("\n")}
      encounter Rival { game pong ${room} points 1 rivalSpeed 2 }
      encounter Keeper { game boss ${room} hits 1 lives 9 }
      run Duels { holes 2 health 99 encounter Rival at 1 encounter Keeper at 2 }`,
  });
  const { visit, runner } = await atTheTitle(SMALL, undefined, duels);
  await visit.press("New Run");
  await visit.press("Start");
  await visit.press("Enter");
  await runner.fight(await pointerOf(visit), "pong");
  await spin(visit, "Spin for health");
  await visit.press("Enter");
  await runner.fight(await pointerOf(visit), "boss");
  assert.match(await visit.text(), /^Run Won /);
  await visit.end();
});

test("a run resumes after a reload, with the ball where it lay", async () => {
  const { visit, runner } = await onTheFirstTee();
  await runner.putt(() => shootByDrag(visit, { angle: 0, power: 0.2 }), 1);
  const [strip, saved] = [await visit.text(".strip-place"), (await runner.twin()).save()];
  assert.match(strip, /Strokes 1 /);

  await visit.page.reload();
  await visit.press("Continue");
  await runner.arrive();

  assert.equal(await visit.text(".strip-place"), strip);
  assert.deepEqual((await runner.twin()).save(), saved);
  await runner.putt((aim) => shootByDrag(visit, aim));
  assert.match(await visit.text(), /^Run Won .*Strokes [2-9] /);
  await visit.end();
});

test("in confirm-shot mode, letting go keeps the aim and a button putts", async () => {
  const { visit } = await onTheFirstTee();
  await visit.press("Menu");
  await visit.picture("run-menu");
  await visit.press("Settings");
  await visit.press(/Confirm shot/);
  await visit.picture("run-settings");
  await visit.press("Back");
  await visit.press("Resume");

  await shootByDrag(visit, { angle: 0, power: 0.3 });
  await visit.wait(1);
  assert.match(await visit.text(".strip"), /Strokes 0 /);
  await visit.picture("run-confirm");
  await visit.press("Putt");
  assert.match(await visit.text(".strip"), /Strokes 1 /);
  await visit.end();
});

test("a run fails when its health is spent", FULL, async () => {
  const { visit, runner } = await onTheFirstTee();
  const { health } = (await runner.twin()).state();
  for (let shot = 0; shot < health; shot++) {
    await shootByDrag(visit, { angle: shot % 2 ? 90 : 270, power: 0.05 });
    await visit.wait(10);
  }
  assert.match(await visit.text(), /^Run Failed Your health ran out on hole 1\./);
  await visit.picture("run-failed");
  await visit.end();
});

test("holes are generated in a worker", async () => {
  const { visit } = await onTheFirstTee(() => {
    // The page's own copy of the rules loses the means; the worker is sent the true text.
    /** @type {() => Exports} */
    let rules;
    const wrapped = () => ({
      ...rules(),
      open(/** @type {object} */ course) {
        const clubhouse = rules().open(course);
        Object.getPrototypeOf(clubhouse.lobby()).bake = undefined;
        return clubhouse;
      },
    });
    document.addEventListener(
      "load",
      (event) => {
        if (!(event.target instanceof HTMLScriptElement && event.target.src.endsWith("rules.js")))
          return;
        rules = window.puttsmithRules;
        window.puttsmithRules = Object.assign(wrapped, { toString: () => String(rules) });
      },
      true,
    );
  });
  assert.equal(visit.page.workers().length, 1);
  assert.match(await visit.text(".strip"), /Strokes 0 /);
  await visit.end();
});

test("without workers the page generates the holes itself", FULL, async () => {
  const { visit } = await onTheFirstTee(() => void Reflect.deleteProperty(window, "Worker"));
  assert.match(await visit.text(".strip"), /Strokes 0 /);
  await visit.end();
});

test("a damaged save is told of, and a new run can start", FULL, async () => {
  const { visit, runner } = await onTheFirstTee();
  await visit.press("Menu");
  await visit.press("Main Menu");
  await visit.page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage.setItem(key, text.replace(/"phase":"\w+"/, '"phase":7'));
    }
  });
  await visit.page.reload();
  assert.match(await visit.text(), /Your last run cannot be read/);
  await read(visit, "Statistics", /Runs played 1 /);
  await visit.press("New Run");
  await visit.press("Start");
  await runner.arrive();
  await visit.end();
});
