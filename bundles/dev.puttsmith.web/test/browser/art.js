// The smallest files that a designer could name in a theme.

/** A picture of one colour. @param {import("playwright-core").Page} page @param {string} colour */
export async function picture(page, colour) {
  const address = await page.evaluate((fill) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
    Object.assign(canvas.getContext("2d") ?? {}, { fillStyle: fill });
    canvas.getContext("2d")?.fillRect(0, 0, 8, 8);
    return canvas.toDataURL();
  }, colour);
  return Buffer.from(address.split(",")[1], "base64");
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

/** A WAV of so long a silence: 8 bits, mono, 8,000 samples a second. @param {number} seconds */
export function silence(seconds) {
  const samples = Buffer.alloc(8000 * seconds, 128);
  return Buffer.concat([
    ...[Buffer.from("RIFF"), words(36 + samples.length), Buffer.from("WAVE")],
    ...[Buffer.from("fmt "), words(16, 0x10001, 8000, 8000, 0x80001)],
    ...[Buffer.from("data"), words(samples.length), samples],
  ]);
}
