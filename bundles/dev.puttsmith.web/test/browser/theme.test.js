import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { model, picture, silence } from "./art.js";
import { sink } from "./courses.js";
import { exportedFrom } from "./product.js";
import { SMALL, Visit, launch } from "./visit.js";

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

const browser = await launch();
const blank = await browser.newPage();
const folder = exportedFrom("evening", {
  "course.golf": PROJECT,
  "rug.png": await picture(blank, "#f0f"),
  "sail.glb": model([0, 0, 1]),
  "torn.glb": model([0, 0, 1]).subarray(0, 90),
  "hit.wav": silence(0.25),
  "torn.wav": silence(1).subarray(0, 20),
});

/**
 * Files are decoded while the page's clock stands still, so this asks again and again.
 * @param {string} what @param {() => Promise<boolean>} holds
 */
async function eventually(what, holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 20, what);
    await sleep(250);
  }
}

/**
 * How many pixels are near this colour of full and empty channels, in light or in shade.
 * @param {Visit} visit @param {number[]} rgb
 */
async function pixelsOf(visit, rgb) {
  const shot = [...(await visit.page.screenshot())];
  return blank.evaluate(
    async ([bytes, wanted]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
      paper?.drawImage(image, 0, 0);
      const data = paper?.getImageData(0, 0, image.width, image.height).data ?? [];
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (wanted.every((full, c) => (full ? data[i + c] > 150 : data[i + c] < 30))) count++;
      }
      return count;
    },
    [shot, rgb],
  );
}

test("a theme's words, colours, pictures and models are shown", async () => {
  const visit = await Visit.begin(browser, SMALL);
  await visit.open(folder);
  assert.match(await visit.text(), /^Evening After dark Play/);
  const card = await visit.page.locator(".card").evaluate((it) => getComputedStyle(it).background);
  assert.match(card, /^rgb\(32, 40, 64\)/);
  await visit.wait(1);
  await visit.picture("theme-title");
  await visit.press("Play");
  await visit.press(/1 A/);
  await eventually("The magenta rug and the blue sail are seen", async () => {
    await visit.wait(2);
    return (await pixelsOf(visit, [1, 0, 1])) > 1000 && (await pixelsOf(visit, [0, 0, 1])) > 500;
  });
  await visit.picture("theme");
  await visit.end();
});

test("a theme's sounds are played, ours stand in for the rest, and mute stops all", async () => {
  const visit = await Visit.begin(browser, SMALL);
  await visit.open(folder);
  const ear = await visit.page.evaluateHandle(() => {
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
        return source.loop && source.buffer ? "music" : source.buffer?.duration.toFixed(2);
      }),
    );
  await visit.press("Play");
  await visit.press(/1 A/);
  await eventually("Music plays", async () => (await heard()).includes("music"));
  await visit.page.keyboard.press("Space");
  await eventually("The theme's hit plays", async () => (await heard()).includes("0.25"));
  await visit.wait(5);
  await eventually("Our own sink plays", async () => (await heard()).at(-1) === "tone");

  await visit.press("Retry");
  await visit.press("Mute");
  await eventually("The music stops", () =>
    ear.evaluate(({ sources }) => sources[0].context.state === "suspended"),
  );
  const before = await heard();
  await sink(visit);
  assert.deepEqual(await heard(), before);
  await visit.end();
});
