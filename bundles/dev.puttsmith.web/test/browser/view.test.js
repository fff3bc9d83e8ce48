import assert from "node:assert/strict";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { aimShown, pointerOf } from "./input.js";
import { pixelsOf } from "./pixels.js";
import { exportedFrom } from "./product.js";

const HIDDEN = `theme Plain { colour ball "#ff00ff" }
physics Towers extends toy { blockHeight 4 }
hole A {
  par 2
  theme Plain
  physics Towers
  map {
    ..H..
    .....
    ..S..
    .###.
  }
}`;

test("a ball behind a block is seen, and the camera turns round it", async () => {
  const session = await BrowserSession.begin(SMALL, { needsPixels: true });
  await session.open(await exportedFrom("hidden", { "a.golf": HIDDEN }));
  await session.press("Play");
  await session.press(/Par 2/);
  await session.wait(3);
  await session.picture("hidden-ball");
  assert.ok((await pixelsOf(session, [1, 0, 1])) > 40);

  await session.press("Turn the camera");
  await session.page.keyboard.press("KeyE");
  await session.wait(3);
  await session.picture("turned");
  const pointer = await pointerOf(session);
  await pointer.down({ x: 180, y: 300 });
  await pointer.move({ x: 180, y: 400 });

  assert.ok(Math.abs((await aimShown(session)).angle - 270) < 8);
  await session.end();
});
