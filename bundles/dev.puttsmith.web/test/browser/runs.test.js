import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { BrowserSession, DESKTOP, PHONE, SMALL } from "./browser-session.js";
import { pointerOf, shootByDrag, shootByKeys } from "./input.js";
import { FULL, HOME, exported, exportedFrom, gameApiOf } from "./product.js";
import { HEDGE } from "./released.js";
import { RunPlayer } from "./run-player.js";

const SEED = 5;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Space"];

const ROGUELIKE = join(HOME, "examples/roguelike");

/** @param {import("./browser-session.js").Device} device @param {() => void} [before] runs in the page before the game */
async function atTheTitle(device, before, game = exported(ROGUELIKE)) {
  const folder = await game;
  const session = await BrowserSession.begin(device);
  await session.page.addInitScript(`crypto.getRandomValues = (numbers) => numbers.fill(${SEED})`);
  if (before) await session.page.addInitScript(before);
  await session.open(folder);
  return { session, player: new RunPlayer(session, gameApiOf(folder).career()) };
}

/** @param {() => void} [before] */
async function onTheFirstTee(before) {
  const { session, player } = await atTheTitle(SMALL, before, exported(HEDGE));
  await session.press("New Run");
  await session.press("Start");
  await player.waitForHole();
  return { session, player };
}

/** @param {BrowserSession} session @param {string} label of an offer */
async function spin(session, label) {
  await session.picture("run-summary");
  await session.press(new RegExp(label));
  await session.page.locator(".wheel").dispatchEvent("click");
  await session.page.locator(".spin.stopped").waitFor();
  assert.match(await session.text(".verdict"), /^(Good!|Bad luck\.) \S/);
  await session.picture("run-spin");
  await session.press("Next Hole");
}

/** @param {BrowserSession} session @param {string} page @param {RegExp} content */
async function read(session, page, content) {
  await session.press(page);
  assert.match(await session.text(), content);
  await session.picture(`run-${page}`);
  await session.page.keyboard.press("Escape");
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const options = device === PHONE ? FULL : {};
  test(`a tutorial run is played to its end on a ${name}`, options, async () => {
    const { session, player } = await atTheTitle(device);
    await session.press("New Run");
    assert.match(await session.text(), /9-Hole Run Win Tutorial Run.*Lucky Lefty Win 1 run/);
    await session.wait(0.1);
    await session.picture("run-setup");
    await session.press("Start");
    await player.waitForHole();
    await session.picture("run-tee");
    assert.match(await session.text(".strip"), /^(\d+) \/ \1 Hole 1 of 3 Strokes 0 · Par \d/);
    await player.putt((aim) => shootByDrag(session, aim));
    assert.match(
      await session.text(),
      /^Hole 1: .*Strokes \d+ Par \d Net health .*New club: Precision/,
    );
    await spin(session, "Spin for health");

    await player.waitForHole();
    await player.putt((aim) =>
      session.touch ? shootByDrag(session, aim) : shootByKeys(session, aim, ARROWS),
    );
    await spin(session, "Take the consequence");

    assert.match(await session.text(), /^Brick Warden MINI-BOSS/);
    await session.picture("run-boss");
    await session.press("Enter");
    const [artifact] = (await player.replica()).state().held;
    await session.press(artifact.title);
    assert.ok((await session.text()).includes(`${artifact.description} ${artifact.lines[0]}`));
    await session.picture("run-artifact");
    await session.press("Close");
    await player.fight(await pointerOf(session), "breakout");

    assert.match(await session.text(), /^Run Won .*Holes 3 of 3.*New run: 9-Hole Run/);
    await session.picture("run-results");
    await session.press("Menu");
    await session.page.reload();
    await read(session, "Statistics", /Holes completed 3 Runs played 1 Wins 1/);
    await read(session, "Achievements", /First Cup .*? Earned/);
    await read(session, "How to Play", /Health.*The wheel.*Bosses/);
    await session.wait(0.1);
    await session.picture("run-title");
    await session.press("New Run");
    assert.doesNotMatch(await session.text(), /Win Tutorial Run|Win 1 run/);
    await session.end();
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
  const { session, player } = await atTheTitle(SMALL, undefined, duels);
  await session.press("New Run");
  await session.press("Start");
  await session.press("Enter");
  await player.fight(await pointerOf(session), "pong");
  await spin(session, "Spin for health");
  await session.press("Enter");
  await player.fight(await pointerOf(session), "boss");
  assert.match(await session.text(), /^Run Won /);
  await session.end();
});

test("a run resumes after a reload, with the ball where it lay", async () => {
  const { session, player } = await onTheFirstTee();
  await player.putt(() => shootByDrag(session, { angle: 0, power: 0.2 }), 1);
  const [strip, saved] = [await session.text(".strip-place"), (await player.replica()).save()];
  assert.match(strip, /Strokes 1 /);

  await session.page.reload();
  await session.press("Continue");
  await player.waitForHole();

  assert.equal(await session.text(".strip-place"), strip);
  assert.deepEqual((await player.replica()).save(), saved);
  await player.putt((aim) => shootByDrag(session, aim));
  assert.match(await session.text(), /^Run Won .*Strokes [2-9] /);
  await session.end();
});

test("in confirm-shot mode, letting go keeps the aim and a button putts", async () => {
  const { session } = await onTheFirstTee();
  await session.press("Menu");
  await session.picture("run-menu");
  await session.press("Settings");
  await session.press(/Confirm shot/);
  await session.picture("run-settings");
  await session.press("Back");
  await session.press("Resume");

  await shootByDrag(session, { angle: 0, power: 0.3 });
  await session.wait(1);
  assert.match(await session.text(".strip"), /Strokes 0 /);
  await session.picture("run-confirm");
  await session.press("Putt");
  assert.match(await session.text(".strip"), /Strokes 1 /);
  await session.end();
});

test("a run fails when its health is spent", FULL, async () => {
  const { session, player } = await onTheFirstTee();
  const { health } = (await player.replica()).state();
  for (let shot = 0; shot < health; shot++) {
    await shootByDrag(session, { angle: shot % 2 ? 90 : 270, power: 0.05 });
    await session.wait(10);
  }
  assert.match(await session.text(), /^Run Failed Your health ran out on hole 1\./);
  await session.picture("run-failed");
  await session.end();
});

test("holes are generated in a worker", async () => {
  const { session } = await onTheFirstTee(() => {
    // The page's own copy of the rules cannot generate holes; the worker is sent the unchanged text.
    /** @type {() => Exports} */
    let rules;
    const wrapped = (own = rules()) => ({
      ...own,
      game(/** @type {any} */ course) {
        const gameApi = own.game(course);
        Object.getPrototypeOf(gameApi.career()).generateHole = undefined;
        return gameApi;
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
  assert.equal(session.page.workers().length, 1);
  assert.match(await session.text(".strip"), /Strokes 0 /);
  await session.end();
});

test("without workers the page generates the holes itself", FULL, async () => {
  const { session } = await onTheFirstTee(() => void Reflect.deleteProperty(window, "Worker"));
  assert.match(await session.text(".strip"), /Strokes 0 /);
  await session.end();
});

test("a damaged save is told of, and a new run can start", FULL, async () => {
  const { session, player } = await onTheFirstTee();
  await session.press("Menu");
  await session.press("Main Menu");
  await session.page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage)) {
      localStorage.setItem(key, text.replace(/"phase":"\w+"/, '"phase":7'));
    }
  });
  await session.page.reload();
  assert.match(await session.text(), /Your last run cannot be read/);
  await read(session, "Statistics", /Runs played 1 /);
  await session.press("New Run");
  await session.press("Start");
  await player.waitForHole();
  await session.end();
});
