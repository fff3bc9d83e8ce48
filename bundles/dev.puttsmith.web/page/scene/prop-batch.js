import { BufferAttribute, BufferGeometry, Matrix4, Mesh } from "three";
import { matrixOf } from "./pose.js";

const matrix = new Matrix4();

/** Any number of props of one material, merged so that they take one draw call. */
export class PropBatch {
  /** @param {import("three").Material} material */
  constructor(material) {
    this.mesh = new Mesh(geometryFor(0), material);
    this.mesh.frustumCulled = false;
  }

  /** @param {PosedMesh[]} props */
  fill(props) {
    const vertices = props.reduce((sum, prop) => sum + prop.positions.length / 3, 0);
    this.mesh.visible = vertices > 0;
    if (vertices === 0) return;
    const room = this.mesh.geometry.attributes.position.count;
    if (vertices > room || vertices < room / 16) {
      this.mesh.geometry.dispose();
      this.mesh.geometry = geometryFor(Math.ceil(1.25 * vertices));
    }
    const { geometry } = this.mesh;
    const { position, normal, color } = geometry.attributes;
    let start = 0;
    for (const prop of props) {
      matrixOf(prop.pose, matrix);
      transform(prop.positions, 1, position.array, 3 * start);
      // The shaders bring normals back to unit length.
      transform(prop.normals, 0, normal.array, 3 * start);
      color.array.set(prop.colours, 4 * start);
      start += prop.positions.length / 3;
    }
    position.needsUpdate = normal.needsUpdate = color.needsUpdate = true;
    geometry.setDrawRange(0, vertices);
  }
}

/** @param {number} vertices */
function geometryFor(vertices) {
  /** @param {number} size */
  const numbers = (size) => new BufferAttribute(new Float32Array(size * vertices), size);
  return new BufferGeometry()
    .setAttribute("position", numbers(3))
    .setAttribute("normal", numbers(3))
    .setAttribute("color", numbers(4));
}

/**
 * Runs for every moving vertex in every frame, so it is spelled out.
 * @param {Float32Array} from
 * @param {number} w 1 for places and 0 for directions
 * @param {import("three").TypedArray} to
 * @param {number} start
 */
function transform(from, w, to, start) {
  const m = matrix.elements;
  for (let i = 0; i < from.length; i += 3) {
    const x = from[i];
    const y = from[i + 1];
    const z = from[i + 2];
    to[start + i] = m[0] * x + m[4] * y + m[8] * z + m[12] * w;
    to[start + i + 1] = m[1] * x + m[5] * y + m[9] * z + m[13] * w;
    to[start + i + 2] = m[2] * x + m[6] * y + m[10] * z + m[14] * w;
  }
}
