// As Transcript.java in releng/reference/transcript. The acceptance tests copy it beside an export's module.
import { readFileSync } from "node:fs";
import { open } from "../module/puttsmith.mjs";

const [shots, ...files] = process.argv.slice(2);
const bits = new DataView(new ArrayBuffer(8));
/** @type {string[]} */
const lines = [];

/** @param {(string | number | boolean)[]} values */
function print(...values) {
  const words = values.map((value) => {
    if (typeof value === "string") return value;
    bits.setFloat64(0, Number(value));
    return bits.getBigUint64(0).toString(16);
  });
  lines.push(words.join(" "));
}

/** @param {import("../module/puttsmith.mjs").Place[]} places */
const printPlaces = (places) => places.forEach(({ x, y, z }) => print("place", x, y, z));

/** @param {import("../module/puttsmith.mjs").Shot} shot */
function printShot({ outcome, x, y, unit, penalty, seconds, timedOut, state, ...lists }) {
  print("shot", outcome, x, y, unit, penalty, seconds, timedOut, state);
  lists.events.forEach((it) => print("event", it.kind, it.t, it.x, it.y, it.name));
  lists.changes.forEach((it) => print("change", it.t, it.part, it.shut, it.count));
  lists.path.forEach((it) => print("at", it.t, it.x, it.y, it.z));
}

/** @param {import("../module/puttsmith.mjs").Hole} hole */
function play(hole, count = Number(shots)) {
  const info = hole.info();
  print("hole", info.name, info.title, info.hint, info.par, info.unit, info.tileSize);
  print(
    "limits",
    info.ballRadius,
    info.minSpeed,
    info.maxSpeed,
    "pieces" in JSON.parse(hole.design()),
  );
  printPlaces([...info.tees, ...info.cups]);
  printShot(hole.shot({ angle: 0, power: 0, from: [info.cups[0].x, info.cups[0].y] }));
  let round = hole.round();
  for (let i = 0; i < count; i++) {
    const { strokes, par, holed, stars, x, y, z, state } = round.score();
    print("score", strokes, par, holed, stars, x, y, z, state);
    const angle =
      i % 4 === 1
        ? 45 * i
        : i % 16 === 3
          ? (-1e9 / 7) * i
          : ((2 * ((i * 389) % 1024) + 1) * 360) / 2048;
    const request = { angle, power: ((i * 8) % 21) / 20, time: 0.25 * i - 3, step: 0.5 };
    if (holed || i % 25 === 24) {
      round = hole.round();
      printShot(hole.shot({ angle, speed: info.maxSpeed }));
      continue;
    }
    if (i % 10 === 0) {
      printPlaces(hole.ghost({ ...request, from: [x, y], state }, 1));
      for (const it of hole.parts(request.time, state))
        print("part", it.kind, it.name, it.x, it.y, it.angle, it.shut, it.count);
    }
    printShot(round.play(request));
  }
}

for (const file of files) {
  try {
    const course = open(readFileSync(file, "utf8"));
    course.holes().forEach((name) => play(course.hole(name)));
    for (const run of course.runs()) {
      for (let seed = 0; seed <= Number(shots) / 32; seed++)
        play(course.generate(run, -7 * seed, 1), Math.min(Number(shots), 30));
    }
  } catch (refusal) {
    print("error", /** @type {Error} */ (refusal).message);
  }
}
console.log(lines.join("\n"));
