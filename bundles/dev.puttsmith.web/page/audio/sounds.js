import { pitchOf } from "./synth.js";

/** @typedef {import("./synth.js").Synth} Synth */

/** @param {Synth} synth @param {number[]} notes @param {number} gap @param {number} delay */
function chime(synth, notes, gap, delay = 0) {
  notes.forEach((note, i) => {
    const seconds = i === notes.length - 1 ? 0.7 : 0.3;
    synth.tone("triangle", [pitchOf(note)], seconds, 0.25, delay + i * gap);
    synth.tone("sine", [pitchOf(note + 12)], seconds / 2, 0.06, delay + i * gap);
  });
}

/**
 * The game's own sound for each event that a theme can name. The force runs from 0 to 1.
 * @type {Record<string, (synth: Synth, force: number) => void>}
 */
export const SOUNDS = {
  hit(synth, force) {
    synth.tone("sine", [700 + 400 * force, 260], 0.08, 0.3 + 0.3 * force);
    synth.noise([3200], 0.03, 0.2 + 0.4 * force);
  },
  wall(synth, force) {
    synth.tone("triangle", [300 + 120 * force, 150], 0.1, 0.15 + 0.5 * force);
    synth.noise([1100], 0.04, 0.1 + 0.4 * force);
  },
  bumper(synth) {
    synth.tone("sine", [220, 740], 0.2, 0.5);
    synth.tone("triangle", [660, 990], 0.14, 0.2, 0.03);
  },
  device(synth) {
    synth.noise([500, 2600], 0.3, 0.4);
    synth.tone("sine", [330, 660], 0.25, 0.15);
  },
  splash(synth) {
    synth.noise([2400, 350], 0.6, 0.8);
    [0, 0.12, 0.22].forEach((delay, i) => synth.tone("sine", [260 + 90 * i, 700], 0.1, 0.2, delay));
  },
  portal(synth) {
    synth.tone("sine", [280, 1500], 0.35, 0.3);
    synth.tone("triangle", [1400, 560], 0.35, 0.12, 0.1);
  },
  land(synth, force) {
    synth.tone("sine", [170, 70], 0.14, 0.25 + 0.5 * force);
  },
  sink(synth) {
    [0, 0.09, 0.15].forEach((delay, i) =>
      synth.tone("sine", [520 - 90 * i, 200], 0.08, 0.4, delay),
    );
    chime(synth, [72, 76, 79, 84], 0.08, 0.28);
  },
  star: (synth, force) => chime(synth, [[79, 84, 88][Math.round(2 * force)]], 0),
  win: (synth) => chime(synth, [67, 72, 76, 79, 76, 79, 84], 0.13),
  reward: (synth) => chime(synth, [83, 88], 0.08),
  failure: (synth) => chime(synth, [64, 60, 55], 0.15),
  click: (synth) => synth.tone("sine", [620, 880], 0.06, 0.2),
};
