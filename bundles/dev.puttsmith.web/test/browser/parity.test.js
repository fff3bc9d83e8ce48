import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BrowserSession, SMALL } from "./browser-session.js";
import { HOME, exported, onTheProduct, output } from "./product.js";

const EVENTS =
  "wall bumper gate portal sand ramp launch land lip water holed pad fan wheel windmill pickup " +
  "loop spinner net bell magnet push switch crack break pipe platform";

/** The lines of ParityReference.java for each. @param {string[]} projects */
async function onTheJvm(projects) {
  const words = ["-XX:TieredStopAtLevel=1", ...onTheProduct("ParityReference"), ...projects];
  return (await output("java", words)).split("\n\n").map((lines) => lines.split("\n"));
}

/**
 * Runs in the page: makes the hole and plays the shots of each line, and gives the line anew.
 * @param {string[]} lines
 */
function inTheBrowser(lines) {
  const rules = window.puttsmithRules();
  const gameApi = rules.game(rules.openParsed(window.puttsmith.course));
  const names = gameApi.summary().holes.map((hole) => hole.name);
  return lines.map((text) => {
    const line = JSON.parse(text);
    if (line.run) line.hole = gameApi.career().generateHole(line.run, line.seed, line.number);
    const holeApi = line.run
      ? gameApi.career().standalone(line.hole)
      : gameApi.tee(names.indexOf(line.name));
    for (const shot of line.shots) {
      const [x, y, angle, speed, time, before] = shot.given;
      const { outcome, lie, state, seconds, events } = holeApi.trial(
        x,
        y,
        angle,
        speed,
        time,
        before,
      );
      Object.assign(shot, {
        outcome,
        lie,
        state,
        seconds,
        events: events.map(({ t, kind, at }) => ({ t, kind, at })),
      });
    }
    // JSON would lose the sign of a zero.
    return JSON.stringify(line, (_, value) => (Object.is(value, -0) ? "-0" : value));
  });
}

test("shots end on the same bits as on the JVM, and seeds make the same holes", async (t) => {
  const projects = readdirSync(join(HOME, "examples")).map((name) => join(HOME, "examples", name));
  const [references, folders] = await Promise.all([
    onTheJvm(projects),
    Promise.all(projects.map(exported)),
  ]);
  const session = await BrowserSession.begin(SMALL);
  /** @type {{run?: string, shots: ShotReport[]}[]} */
  const holes = [];
  /** @param {string} line */
  const parse = (line) => JSON.parse(line, (_, value) => (value === "-0" ? -0 : value));
  for (const [index, folder] of folders.entries()) {
    const expected = references[index];
    await session.open(folder);
    const actual = await session.page.evaluate(inTheBrowser, expected);
    expected.forEach((line, i) => assert.deepEqual(parse(actual[i]), parse(line)));
    holes.push(...expected.map(parse));
  }

  const shots = holes.flatMap((hole) => hole.shots);
  const met = new Set(shots.flatMap((shot) => shot.events.map((event) => event.kind)));
  t.diagnostic(`${shots.length} shots on ${holes.length} holes`);
  assert.ok(shots.length >= 10_000);
  assert.equal(holes.filter((hole) => hole.run).length, 100);
  assert.deepEqual(
    EVENTS.split(" ").filter((kind) => !met.has(kind)),
    [],
  );
  await session.end();
});
