import assert from "node:assert/strict";

/** The speeds of the toy physics, which the holes of these tests are played under. */
export const speedAt = (/** @type {number} */ power) => Math.round(100 * (1 + 11 * power)) / 100;

/**
 * The quickest-found shot that drops, or else the one that stops nearest to the cup.
 * @param {HolePlayApi} holeApi @param {Place} cup @param {number} time
 * @returns {Aim}
 */
function chooseShot(holeApi, cup, time) {
  const { x, z } = holeApi.ball();
  const straight = Math.round(holeApi.aim().angle);
  let best = { aim: { angle: 0, power: 0 }, distance: Infinity };
  for (let step = 0; step < 360; step++) {
    const angle = (straight + (step % 2 ? (step + 1) / 2 : -step / 2) + 360) % 360;
    for (let percent = 10; percent <= 100; percent += 6) {
      const aim = { angle, power: percent / 100 };
      const { outcome, lie } = holeApi.trial(x, z, angle, speedAt(aim.power), time, "");
      if (outcome === "holed") return aim;
      const distance = Math.hypot(lie[0] - cup.x, lie[1] - cup.z);
      if (outcome === "rest" && distance < best.distance) best = { aim, distance };
    }
  }
  return best.aim;
}

/**
 * Plays the hole that has just been opened, in step with a replica of it on which shots are tried.
 * @param {import("./browser-session.js").BrowserSession} session
 * @param {HolePlayApi} replica
 * @param {(aim: Aim) => Promise<void>} shoot
 * @param {(replica: HolePlayApi, cup: Place, time: number, state: string) => Aim} choose
 * @returns the strokes that it took
 */
export async function holeOut(session, replica, shoot, choose = chooseShot) {
  const cup = replica.cup();
  let time = 0;
  let state = "";
  /** @param {number} seconds */
  async function wait(seconds) {
    await session.wait(seconds);
    time += seconds;
    replica.advance(seconds);
  }
  await wait(2);
  while (replica.phase() === "aiming") {
    assert.ok(replica.strokes() < 12, "No way to the cup was found");
    const aim = choose(replica, cup, time, state);
    await shoot(aim);
    const shot = replica.strike(aim.angle, aim.power);
    state = shot.state;
    await wait(Math.ceil(shot.showSeconds + 0.1));
    assert.match(await session.text(".hud-line"), new RegExp(`^Strokes ${replica.strokes()} `));
  }
  return replica.strokes();
}
