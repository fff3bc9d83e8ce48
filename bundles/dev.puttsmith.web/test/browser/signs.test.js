import assert from "node:assert/strict";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { exportedFrom } from "./product.js";

/** @param {string} name @param {string} text */
const hole = (name, text) =>
  `hole ${name} { par 2 lane { straight length 1 green } sign "${text}" at (-1.2, 0) }\n`;

test("a sign in a script beyond the built-in capitals is drawn in the browser's fonts", async () => {
  const holes = hole("Blank", " ") + hole("Short", "של") + hole("Long", "שלום");
  const folder = await exportedFrom("signs", {
    "course.golf": `${holes}course Signs { holes Blank, Short, Long }`,
  });
  const session = await BrowserSession.begin(SMALL);
  await session.open(folder);

  const [blank, short, long] = await session.page.evaluate(() => {
    const rules = window.puttsmithRules();
    const gameApi = rules.game(rules.openParsed(window.puttsmith.course));
    return [0, 1, 2].map((index) => {
      const { still } = gameApi.tee(index).scenery();
      return still.reduce((corners, prop) => corners + prop.positions.length / 3, 0);
    });
  });

  assert.ok(blank + 100 < short && short < long, `${blank}, ${short} and ${long} corners`);
  await session.end();
});
