import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { courseOf, crowdedHole, easyCourse, easyHole, sink } from "./courses.js";
import { exported, exportedFrom } from "./product.js";
import { MEADOW } from "./released.js";
import { PHONE, SMALL, Visit, launch } from "./visit.js";

test("a course of five holes speaks of five, and of no trophy for skipping", async () => {
  const five = await exportedFrom("five", {
    "course.golf": easyCourse("Five", ["A", "B", "C", "D", "E"]),
  });
  for (const name of readdirSync(five)) {
    assert.doesNotMatch(readFileSync(join(five, name), "utf8"), /Impossible|(10|ten) holes/, name);
  }
  const visit = await Visit.begin(SMALL);
  await visit.open(five);
  assert.match(await visit.text(), /^Five 5 holes\. Can you par them all\?/);
  await visit.press("Play");
  await visit.press(/5 E/);
  await sink(visit);
  await visit.press("Next");
  assert.match(await visit.text(), /^ALMOST THERE You conquered 1 of 5 holes/);
  await visit.press("Play Again");
  for (let hole = 0; hole < 5; hole++) {
    await sink(visit);
    await visit.page.keyboard.press("Enter");
  }
  assert.match(await visit.text(), /all 5 holes! Stars 15 \/ 15 Best total 5 Course par 10 /);
  await visit.end();
});

test("a title that looks like markup is shown as it was written", async () => {
  const title = "</script><img src=x onerror=alert(1)>";
  const text = courseOf("Odd", ["constructor"], title) + easyHole("constructor", title);
  const visit = await Visit.begin(PHONE);
  visit.page.on("dialog", (dialog) => visit.complaints.push(dialog.message()));
  await visit.open(await exportedFrom("odd", { "course.golf": text }));
  assert.equal(await visit.page.title(), title);
  assert.equal(await visit.text("h1"), title);
  await visit.press("Play");
  assert.equal(await visit.text(".hole-title"), title);
  await visit.press(/onerror/);
  assert.equal(await visit.text(".hud-title"), title);
  assert.equal(await visit.text(".toast"), `${title}!`);
  assert.equal(await visit.page.locator("img").count(), 0);

  await visit.end();
});

test("a crowded hole of 48 by 48 takes under 50 draw calls, and none in a pause", async (t) => {
  const text = `${courseOf("Large", ["Crowded"])}\n${crowdedHole()}`;
  const visit = await Visit.begin(SMALL);
  await visit.open(await exportedFrom("large", { "course.golf": text }));
  assert.match(
    await visit.text(),
    /Ramps, bumpers, moving gates and portals. 1 hole. Can you par it/,
  );
  const counter = await visit.page.evaluateHandle(() => {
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
    await visit.wait(0.2);
    return counter.evaluate((count) => count.calls);
  }
  await visit.press("Play");
  await visit.press(/Crowded/);
  await visit.page.keyboard.press("ArrowRight");
  const withShadows = await callsInAFrame();
  await visit.page.keyboard.press("Space");
  const rolling = await callsInAFrame();
  t.diagnostic(`${withShadows} draw calls in the first frame, and ${rolling} later`);
  assert.ok(rolling > 0 && Math.max(withShadows, rolling) < 50);
  await visit.picture("large");

  await visit.press("Pause");
  await callsInAFrame();
  assert.equal(await callsInAFrame(), 0);
  await visit.end();
});

test("without WebGL the page says so", async (t) => {
  const plain = await launch(["--disable-3d-apis"]);
  t.after(() => plain.close());
  const visit = await Visit.begin(SMALL, { browser: plain });
  await visit.open(await exported(MEADOW));
  assert.match(await visit.text(), /^This game needs WebGL .*try another browser/);
  await visit.picture("no-webgl");
  await visit.end();
});
