// Putts at the first hole of the course that its argument names.
import { readFileSync } from "node:fs";
import { open } from "./puttsmith.mjs";

const course = open(readFileSync(process.argv[2], "utf8"));
const [name] = course.holes();
const { outcome, x, y } = course.hole(name).shot({ angle: 0, power: 0.4 });
console.log(`${name}: ${outcome} at ${x.toFixed(3)}, ${y.toFixed(3)}`);
