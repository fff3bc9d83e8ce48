import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BrowserSession, PHONE, SMALL, launch } from "./browser-session.js";
import { courseOf, crowdedHole, easyCourse, easyHole, sink } from "./courses.js";
import { exported, exportedFrom } from "./product.js";
import { MEADOW } from "./released.js";

test("a course of five holes speaks of five, and of no trophy for skipping", async () => {
  const five = await exportedFrom("five", {
    "course.golf": easyCourse("Five", ["A", "B", "C", "D", "E"]),
  });
  for (const name of readdirSync(five)) {
    assert.doesNotMatch(readFileSync(join(five, name), "utf8"), /Impossible|(10|ten) holes/, name);
  }
  const session = await BrowserSession.begin(SMALL);
  await session.open(five);
  assert.match(await session.text(), /^Five 5 holes\. Can you par them all\?/);
  await session.press("Play");
  await session.press(/5 E/);
  await sink(session);
  await session.press("Next");
  assert.match(await session.text(), /^ALMOST THERE You conquered 1 of 5 holes/);
  await session.press("Play Again");
  // The fifth is sunk already, so the fourth completes the course.
  for (let hole = 0; hole < 4; hole++) {
    await sink(session);
    await session.confirm();
  }
  assert.match(await session.text(), /all 5 holes! Stars 15 \/ 15 Best total 5 Course par 10 /);
  await session.end();
});

test("a title that looks like markup is shown as it was written", async () => {
  const title = "</script><img src=x onerror=alert(1)>";
  const text = courseOf("Odd", ["constructor"], title) + easyHole("constructor", title);
  const session = await BrowserSession.begin(PHONE);
  session.page.on("dialog", (dialog) => session.errors.push(dialog.message()));
  await session.open(await exportedFrom("odd", { "course.golf": text }));
  assert.equal(await session.page.title(), title);
  assert.equal(await session.text("h1"), title);
  await session.press("Play");
  assert.equal(await session.text(".hole-title"), title);
  await session.press(/onerror/);
  assert.equal(await session.text(".hud-title"), title);
  assert.equal(await session.text(".toast"), `${title}!`);
  assert.equal(await session.page.locator("img").count(), 0);

  await session.end();
});

test("a crowded hole of 48 by 48 takes under 50 draw calls, and none in a pause", async (t) => {
  const text = `${courseOf("Large", ["Crowded"])}\n${crowdedHole()}`;
  const session = await BrowserSession.begin(SMALL);
  await session.open(await exportedFrom("large", { "course.golf": text }));
  assert.match(
    await session.text(),
    /Ramps, bumpers, moving gates and portals. 1 hole. Can you par it/,
  );
  const counter = await session.page.evaluateHandle(() => {
    const count = { calls: 0 };
    const gl = /** @type {any} */ (WebGL2RenderingContext.prototype);
    for (const name of Object.keys(gl).filter((key) => /^draw(Arrays|Elements|Range)/.test(key))) {
      gl[name] = new Proxy(gl[name], {
        apply: (draw, context, rest) => (count.calls++, draw.apply(context, rest)),
      });
    }
    return count;
  });
  async function callsInAFrame() {
    await counter.evaluate((count) => (count.calls = 0));
    await session.wait(0.2);
    return counter.evaluate((count) => count.calls);
  }
  await session.press("Play");
  await session.press(/Crowded/);
  await session.page.keyboard.press("ArrowRight");
  const withShadows = await callsInAFrame();
  await session.page.keyboard.press("Space");
  const rolling = await callsInAFrame();
  t.diagnostic(`${withShadows} draw calls in the first frame, and ${rolling} later`);
  assert.ok(rolling > 0 && Math.max(withShadows, rolling) < 50);
  await session.picture("large");

  await session.press("Pause");
  await callsInAFrame();
  assert.equal(await callsInAFrame(), 0);
  await session.end();
});

test("without WebGL the page says so", async (t) => {
  const plain = await launch(["--disable-3d-apis"]);
  t.after(() => plain.close());
  const session = await BrowserSession.begin(SMALL, { browser: plain });
  await session.open(await exported(MEADOW));
  assert.match(await session.text(), /^This game needs WebGL .*try another browser/);
  await session.picture("no-webgl");
  await session.end();
});
