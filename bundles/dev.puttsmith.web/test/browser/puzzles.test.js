import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { holeOut, speedAt } from "./auto-play.js";
import { BrowserSession, SMALL } from "./browser-session.js";
import { shootByKeys } from "./input.js";
import { FULL, HOME, exported, gameApiOf } from "./product.js";

const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Space"];
const AIMS = Array.from({ length: 120 * 5 }, (_, i) => ({
  angle: 3 * (i % 120),
  power: [0.2, 0.3, 0.4, 0.55, 0.8][Math.floor(i / 120)],
}));

/**
 * The first shot of a shortest way to the cup, over one lie for each tile and state.
 * @param {HolePlayApi} holeApi @param {Place} _cup @param {number} time @param {string} state
 * @returns {Aim}
 */
function planShot(holeApi, _cup, time, state) {
  const { x, z } = holeApi.ball();
  /** @type {{lie: [number, number], state: string, first?: Aim}[]} */
  const front = [{ lie: [x, z], state }];
  const seen = new Set();
  for (const from of front) {
    for (const aim of AIMS) {
      const shot = holeApi.trial(...from.lie, aim.angle, speedAt(aim.power), time, from.state);
      const first = from.first ?? aim;
      const spot = `${shot.lie.map(Math.round)} ${shot.state}`;
      if (shot.outcome === "holed") return first;
      if (shot.outcome === "rest" && !seen.has(spot)) {
        seen.add(spot);
        front.push({ lie: shot.lie, state: shot.state, first });
      }
    }
  }
  return { angle: 180, power: 0.01 };
}

test("the nine puzzles are played to the trophy, with their doors and bricks", FULL, async () => {
  const folder = await exported(join(HOME, "examples", "puzzles"));
  const gameApi = gameApiOf(folder);
  const session = await BrowserSession.begin(SMALL);
  await session.open(folder);
  // The page and its replica must draw the same tee: the first, which is the leftmost.
  await session.page.evaluate(() => {
    const random = Math.random;
    Math.random = () => random() / 2;
  });
  await session.press("How to Play");
  assert.match(await session.text(), /Doors.*Pipes.*Ferries.*Arrows.*One-way.*Swamps.*Bricks/);
  await session.press("Got it");
  await session.press("Play");
  await session.press(/Kidney/);

  for (const index of gameApi.summary().holes.keys()) {
    const shoot = async (/** @type {Aim} */ aim) => {
      await session.picture(`puzzle-${index + 1}`);
      await shootByKeys(session, aim, ARROWS);
    };
    const [replica] = Array.from({ length: 40 }, () => gameApi.tee(index)).sort(
      (one, other) => one.ball().x - other.ball().x,
    );
    const strokes = await holeOut(session, replica, shoot, planShot);
    assert.match(await session.text(), new RegExp(`Strokes ${strokes} Par`));
    await session.confirm();
  }

  await session.wait(0.1);
  assert.match(await session.text(), /You conquered all 9 holes!/);
  await session.end();
});
