import assert from "node:assert/strict";

/** The speeds of the toy physics, which the holes of these tests are played under. */
export const speedAt = (/** @type {number} */ power) => Math.round(100 * (1 + 11 * power)) / 100;

/**
 * The quickest-found shot that drops, or else the one that stops nearest to the cup.
 * @param {Green} green @param {Place} cup @param {number} time
 * @returns {Aim}
 */
function advise(green, cup, time) {
  const { x, z } = green.ball(time);
  const straight = Math.round(green.aimAtCup().angle);
  let best = { aim: { angle: 0, power: 0 }, distance: Infinity };
  for (let step = 0; step < 360; step++) {
    const angle = (straight + (step % 2 ? (step + 1) / 2 : -step / 2) + 360) % 360;
    for (let percent = 10; percent <= 100; percent += 6) {
      const aim = { angle, power: percent / 100 };
      const { outcome, lie } = green.trial(x, z, angle, speedAt(aim.power), time);
      if (outcome === "holed") return aim;
      const distance = Math.hypot(lie[0] - cup.x, lie[1] - cup.z);
      if (outcome === "rest" && distance < best.distance) best = { aim, distance };
    }
  }
  return best.aim;
}

/**
 * Plays the hole that has just been opened, in step with a twin of it on which shots are tried.
 * @param {import("./visit.js").Visit} visit
 * @param {Green} twin
 * @param {(aim: Aim) => Promise<void>} shoot
 * @returns the strokes that it took
 */
export async function holeOut(visit, twin, shoot) {
  const cup = twin.cup();
  let time = 0;
  /** @param {number} seconds */
  async function wait(seconds) {
    await visit.wait(seconds);
    time += seconds;
  }
  await wait(2);
  while (twin.ready(time)) {
    assert.ok(twin.strokes(time) < 12, "The caddie finds no way to the cup");
    const aim = advise(twin, cup, time);
    await shoot(aim);
    await wait(Math.ceil(twin.strike(aim.angle, aim.power, time).showSeconds + 0.1));
    assert.match(await visit.text(".hud-line"), new RegExp(`^Strokes ${twin.strokes(time)} `));
  }
  return twin.strokes(time);
}
