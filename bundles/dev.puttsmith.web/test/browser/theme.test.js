import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { model, picture, sineWav } from "./art.js";
import { BrowserSession, SMALL } from "./browser-session.js";
import { easyCourse, sink } from "./courses.js";
import { pixelsOf } from "./pixels.js";
import { exportedFrom } from "./product.js";

const PROJECT = `format 1
theme Night {
  subtitle "After dark"
  colour card "#202840"
  colour sky "#000040"
  sound hit "hit.wav"
  sound sink "torn.wav"
}
tile Rug { glyph "r" like green picture "rug.png" }
preset Sail { bumper model "sail.glb" size 2 }
preset Torn { bumper model "torn.glb" }
preset Lost { bumper picture "missing.png" }
course Evening { theme Night holes A }
hole A {
  par 2
  map {
    ..H..
    r....
    .....
    ..S..
  }
  place Sail at (4, 1)
  place Torn at (0, 3)
  place Lost at (4, 3)
}`;

const evening = exportedFrom("evening", {
  "course.golf": PROJECT,
  "rug.png": picture([255, 0, 255]),
  "sail.glb": model([0, 0, 1]),
  "torn.glb": model([0, 0, 1]).subarray(0, 90),
  "hit.wav": sineWav(0.25),
  "torn.wav": sineWav(1).subarray(0, 20),
}).then((folder) => {
  // The export leaves torn files out, but a browser may fail on one that looks whole.
  const torn = { "art/torn.glb": "data:;base64,AAAA", "art/torn.wav": "data:;base64,AAAA" };
  const script = `;Object.assign(window.puttsmith.assets, ${JSON.stringify(torn)});`;
  appendFileSync(join(folder, "course.js"), script);
  return folder;
});

/**
 * Files are decoded while the page's clock stands still, so this asks again and again.
 * @param {string} what @param {() => Promise<boolean>} holds
 */
async function eventually(what, holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 200, what);
    await sleep(250);
  }
}

/** Runs in the page: puts a meter before the loudspeaker, and gives the means to read it. */
function meter() {
  /** @type {AnalyserNode | undefined} */
  let analyser;
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, node, [target]) {
      if (node.context instanceof AudioContext && target === node.context.destination) {
        analyser ??= new AnalyserNode(node.context, { fftSize: 16384 });
        Reflect.apply(connect, node, [analyser]);
      }
      return Reflect.apply(connect, node, [target]);
    },
  });
  return {
    peak() {
      const samples = new Float32Array(16384);
      analyser?.getFloatTimeDomainData(samples);
      return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    },
    pitch() {
      const levels = new Float32Array(8192);
      analyser?.getFloatFrequencyData(levels);
      return (levels.indexOf(Math.max(...levels)) * (analyser?.context.sampleRate ?? 0)) / 16384;
    },
  };
}

test("a theme's words, colours, pictures and models are shown", async () => {
  const session = await BrowserSession.begin(SMALL, { needsPixels: true });
  await session.open(await evening);
  assert.match(await session.text(), /^Evening After dark Play/);
  const card = await session.page
    .locator(".card")
    .evaluate((it) => getComputedStyle(it).background);
  assert.match(card, /^rgb\(32, 40, 64\)/);
  await session.wait(1);
  await session.picture("theme-title");
  await session.press("Play");
  await session.press(/1 A/);
  await eventually("The magenta rug and the blue sail are seen", async () => {
    await session.wait(2);
    return (
      (await pixelsOf(session, [1, 0, 1])) > 1000 && (await pixelsOf(session, [0, 0, 1])) > 500
    );
  });
  await session.picture("theme");
  await session.end();
});

test("a theme's sounds are played, ours stand in for the rest, and mute stops all", async () => {
  const session = await BrowserSession.begin(SMALL);
  await session.open(await evening);
  const level = await session.page.evaluateHandle(meter);
  // A key that does nothing, so that the first sound is the music.
  await session.page.keyboard.press("KeyX");
  await eventually("Music is heard", async () => (await level.evaluate((it) => it.peak())) > 0.02);
  const ear = await session.page.evaluateHandle(() => {
    const heard = { sources: /** @type {AudioScheduledSourceNode[]} */ ([]) };
    for (const kind of [AudioBufferSourceNode, AudioScheduledSourceNode]) {
      kind.prototype.start = new Proxy(kind.prototype.start, {
        apply(start, source, rest) {
          if (source.context instanceof AudioContext) heard.sources.push(source);
          return Reflect.apply(start, source, rest);
        },
      });
    }
    return heard;
  });
  const heard = () =>
    ear.evaluate(({ sources }) =>
      sources.map((source) => {
        if (!(source instanceof AudioBufferSourceNode)) return "tone";
        return source.buffer?.duration.toFixed(2);
      }),
    );
  await session.press("Play");
  await session.press(/1 A/);
  await session.page.keyboard.press("Space");
  await eventually("The theme's hit plays", async () => (await heard()).includes("0.25"));
  await session.wait(5);
  await eventually("Our own sink plays", async () => (await heard()).at(-1) === "tone");

  await session.press("Retry");
  await session.press("Mute");
  await eventually("The music stops", () =>
    ear.evaluate(({ sources }) => sources[0].context.state === "suspended"),
  );
  const before = await heard();
  await sink(session);
  assert.deepEqual(await heard(), before);
  await session.end();
});

test("a theme's own music is heard", async () => {
  const text = `${easyCourse("Tuneful", ["A"]).replace("holes", "theme Hum holes")}
    theme Hum { sound music "hum.wav" }`;
  const session = await BrowserSession.begin(SMALL);
  await session.open(await exportedFrom("tuneful", { "course.golf": text, "hum.wav": sineWav(1) }));
  const level = await session.page.evaluateHandle(meter);
  await session.page.keyboard.press("KeyX");
  await eventually("Its note of 318 Hz is heard", () =>
    level.evaluate((it) => it.peak() > 0.15 && Math.abs(it.pitch() - 318) < 4),
  );
  await session.end();
});
