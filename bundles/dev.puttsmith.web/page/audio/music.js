import { Synth, pitchOf } from "./synth.js";

const QUAVER = 0.29;
const REST = 0;
const SAMPLE_RATE = 22050;

/** Eight bars: the root of each one's chord, its third, and its tune in quavers. */
const BARS = [
  { root: 48, third: 4, tune: [76, REST, 79, 76, 72, REST, 74, 76] },
  { root: 45, third: 3, tune: [72, REST, 69, REST, 72, 76, REST, REST] },
  { root: 41, third: 4, tune: [77, REST, 81, 77, 72, REST, 74, 77] },
  { root: 43, third: 4, tune: [74, REST, 71, REST, 67, REST, REST, REST] },
  { root: 48, third: 4, tune: [76, REST, 79, 76, 84, REST, 81, 79] },
  { root: 41, third: 4, tune: [81, REST, 77, REST, 72, 74, 77, REST] },
  { root: 43, third: 4, tune: [79, REST, 74, 76, 77, REST, 74, 71] },
  { root: 48, third: 4, tune: [72, REST, REST, 67, 72, REST, REST, REST] },
];

/** Renders the default tune once, so that looping it costs nothing and never stutters. */
export function renderMusic() {
  const length = Math.round(8 * QUAVER * BARS.length * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, length, SAMPLE_RATE);
  const synth = new Synth(context, context.destination);
  BARS.forEach(({ root, third, tune }, bar) => {
    tune.forEach((note, quaver) => {
      const swing = quaver % 2 === 1 ? 0.16 : 0;
      const at = (8 * bar + quaver + swing) * QUAVER;
      if (note !== REST) synth.tone("sine", [pitchOf(note)], 0.7, 0.3, at);
      if (quaver % 4 === 0)
        synth.tone("triangle", [pitchOf(root + (quaver ? 7 : 0))], 0.9, 0.4, at);
      if (quaver % 4 === 2) {
        for (const step of [0, third, 7]) {
          synth.tone("triangle", [pitchOf(root + 12 + step)], 0.3, 0.08, at);
        }
      }
    });
  });
  return context.startRendering();
}
