// The glTF export, as the Khronos validator judges it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { HOME, puttsmith, scratch } from "./product.js";

/**
 * @typedef {{ messages: { severity: number }[] }} Issues
 * @typedef {{ issues: Issues, info: { animationCount: number, totalTriangleCount: number } }} Report
 * @type {{ validateBytes(bytes: Uint8Array, options: object): Promise<Report> }}
 */
const validator = createRequire(import.meta.url)("gltf-validator");

/** Errors are 0, and mere remarks above 1. */
const WARNING = 1;

for (const example of ["impossible", "garden", "puzzles", "roguelike/practice.golf"]) {
  test(`the model of ${example} has no errors or warnings`, async () => {
    const folder = join(scratch, example);
    await puttsmith([
      "export",
      join(HOME, "examples", example),
      "--format",
      "gltf",
      "--out",
      folder,
    ]);

    const bytes = new Uint8Array(readFileSync(join(folder, "course.glb")));
    const { issues, info } = await validator.validateBytes(bytes, { maxIssues: 0 });

    assert.deepEqual(
      issues.messages.filter(({ severity }) => severity <= WARNING),
      [],
    );
    assert.equal(info.animationCount, 1);
    assert.ok(info.totalTriangleCount > 1000);
  });
}
