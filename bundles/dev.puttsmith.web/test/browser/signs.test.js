import assert from "node:assert/strict";
import { test } from "node:test";
import { exportedFrom } from "./product.js";
import { SMALL, Visit } from "./visit.js";

/** @param {string} name @param {string} text */
const hole = (name, text) =>
  `hole ${name} { par 2 lane { straight length 1 green } sign "${text}" at (-1.2, 0) }\n`;

test("a sign in a script beyond the built-in capitals is drawn in the browser's fonts", async () => {
  const holes = hole("Blank", " ") + hole("Short", "של") + hole("Long", "שלום");
  const folder = await exportedFrom("signs", {
    "course.golf": `${holes}course Signs { holes Blank, Short, Long }`,
  });
  const visit = await Visit.begin(SMALL);
  await visit.open(folder);

  const [blank, short, long] = await visit.page.evaluate(() => {
    const clubhouse = window.puttsmithRules().open(window.puttsmith.course);
    return [0, 1, 2].map((index) => {
      const { still } = clubhouse.tee(index).scenery();
      return still.reduce((corners, prop) => corners + prop.positions.length / 3, 0);
    });
  });

  assert.ok(blank + 100 < short && short < long, `${blank}, ${short} and ${long} corners`);
  await visit.end();
});
