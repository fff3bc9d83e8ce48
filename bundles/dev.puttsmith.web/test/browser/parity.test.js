import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { HOME, exported } from "./product.js";
import { SMALL, Visit, launch } from "./visit.js";

const EVENTS =
  "wall bumper gate portal sand ramp launch land lip water holed pad fan wheel windmill pickup " +
  "loop spinner net bell";

/**
 * The lines of Reference.java.
 * @param {string} project
 */
function onTheJvm(project) {
  const product = process.env.PUTTSMITH_PRODUCT ?? assert.fail("PUTTSMITH_PRODUCT is not set");
  const program = join(HOME, "releng/reference/src/dev/puttsmith/reference/Reference.java");
  const words = ["-XX:TieredStopAtLevel=1", "-cp", join(product, "plugins", "*"), program, project];
  return execFileSync("java", words, { encoding: "utf8", maxBuffer: 1 << 28 })
    .trim()
    .split("\n");
}

/**
 * Runs in the page: makes the hole and plays the shots of each line, and gives the line anew.
 * @param {string[]} lines
 */
function inTheBrowser(lines) {
  const clubhouse = window.puttsmithRules().open(window.puttsmith.course);
  const names = clubhouse.summary().holes.map((hole) => hole.name);
  return lines.map((text) => {
    const line = JSON.parse(text);
    if (line.run) line.hole = clubhouse.lobby().bake(line.run, line.seed, line.number);
    const green = line.run
      ? clubhouse.lobby().show(line.hole)
      : clubhouse.tee(names.indexOf(line.name));
    for (const shot of line.shots) {
      const [x, y, angle, speed, time] = shot.given;
      const { outcome, lie, seconds, events } = green.trial(x, y, angle, speed, time);
      Object.assign(shot, {
        outcome,
        lie,
        seconds,
        events: events.map(({ t, kind, at }) => ({ t, kind, at })),
      });
    }
    // JSON would lose the sign of a zero.
    return JSON.stringify(line, (_, value) => (Object.is(value, -0) ? "-0" : value));
  });
}

test("shots end on the same bits as on the JVM, and seeds make the same holes", async (t) => {
  const visit = await Visit.begin(await launch(), SMALL);
  /** @type {{run?: string, shots: ShotReport[]}[]} */
  const holes = [];
  /** @param {string} line */
  const read = (line) => JSON.parse(line, (_, value) => (value === "-0" ? -0 : value));
  for (const example of readdirSync(join(HOME, "examples"))) {
    const project = join(HOME, "examples", example);
    const expected = onTheJvm(project);
    await visit.open(exported(project, example));
    const actual = await visit.page.evaluate(inTheBrowser, expected);
    expected.forEach((line, i) => assert.deepEqual(read(actual[i]), read(line)));
    holes.push(...expected.map(read));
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
  await visit.end();
});
