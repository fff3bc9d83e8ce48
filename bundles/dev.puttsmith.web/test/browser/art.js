// The smallest files that a designer could name in a theme.

import { crc32, deflateSync } from "node:zlib";

/** A PNG of one pixel. @param {number[]} rgb from 0 to 255 */
export function picture(rgb) {
  /** @param {string} type @param {Buffer} data */
  function chunk(type, data) {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [words(data.length).reverse(), body, words(crc32(body)).reverse()];
  }
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", Buffer.from([0, 0, 0, 1, 0, 0, 0, 1, 8, 2, 0, 0, 0])),
    ...chunk("IDAT", deflateSync(Buffer.from([0, ...rgb]))),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** @param {number[]} numbers */
const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);

/** A GLB of one sloping triangle, far from its origin. @param {number[]} rgb */
export function model(rgb) {
  const corners = Buffer.from(new Float32Array([50, 0, 10, 60, 0, 10, 55, 5, 0]).buffer);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [...rgb, 1] } }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: "VEC3",
        min: [50, 0, 0],
        max: [60, 5, 10],
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: corners.length }],
    buffers: [{ byteLength: corners.length }],
  });
  const text = Buffer.from(json.padEnd(4 * Math.ceil(json.length / 4)));
  return Buffer.concat([
    ...[Buffer.from("glTF"), words(2, 28 + text.length + corners.length)],
    ...[words(text.length), Buffer.from("JSON"), text],
    ...[words(corners.length), Buffer.from("BIN\0"), corners],
  ]);
}

/** A WAV of so long a note of 318 Hz at full volume: 8 bits, mono, 8,000 samples a second. @param {number} seconds */
export function sineWav(seconds) {
  const samples = Buffer.alloc(8000 * seconds).map((_, i) => 128 + 127 * Math.sin(i / 4));
  return Buffer.concat([
    ...[Buffer.from("RIFF"), words(36 + samples.length), Buffer.from("WAVE")],
    ...[Buffer.from("fmt "), words(16, 0x10001, 8000, 8000, 0x80001)],
    ...[Buffer.from("data"), words(samples.length), samples],
  ]);
}
