import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { shootByKeys } from "./input.js";
import { ARCADE, exported, puttsmith, scratch } from "./product.js";

const KEYS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "Space"];

test("a playtest is saved as a file that calibrate reads", async () => {
  const session = await BrowserSession.begin(SMALL);
  await session.open(await exported(ARCADE), "?playtest");
  await session.press("Play");
  await session.press(/First Putt/);
  for (const power of [0.2, 0.3]) {
    await shootByKeys(session, { angle: 0, power }, KEYS);
    await session.wait(5);
    await session.wait(5);
  }
  await session.press("Level Select");
  const download = session.page.waitForEvent("download");
  await session.press("Save playtest");
  const file = join(scratch, "playtest.json");
  await (await download).saveAs(file);

  const [{ lies, ...round }] = JSON.parse(readFileSync(file, "utf8")).rounds;
  assert.deepEqual(round, { hole: "FirstPutt", strokes: 2, holed: true });
  assert.ok(lies.length === 1 && lies[0][0] === 2 && lies[0][1] < 5, JSON.stringify(lies));
  await puttsmith(["calibrate", ARCADE, "--scores", file]);
  await session.end();
});
