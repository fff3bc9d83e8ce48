import { InstancedMesh } from "three";
import { Batch } from "./batch.js";
import { matrixOf } from "./pose.js";

/** @typedef {import("./gallery.js").Exhibit} Exhibit */

/** Props that change together. They take a draw call for each material and each piece of art. */
export class Layer {
  /**
   * @param {import("three").Scene} scene
   * @param {import("./materials.js").Palette} palette
   * @param {import("./gallery.js").Gallery} gallery
   * @param {number} order among the layers; the see-through parts of later ones lie on top
   * @param {boolean} shadowsOnly whether it casts shadows instead of being seen
   */
  constructor(scene, palette, gallery, order, shadowsOnly = false) {
    this.scene = scene;
    this.gallery = gallery;
    this.order = order;
    this.shadowsOnly = shadowsOnly;
    this.batches = Object.entries(palette).map(([kind, material]) => {
      const batch = new Batch(material);
      this.add(batch.mesh);
      return { kind, batch };
    });
    /** @type {Map<Exhibit, InstancedMesh>} */
    this.copies = new Map();
  }

  /** @param {Prop[]} props */
  show(props) {
    /** @type {Prop[]} */
    const ours = [];
    /** @type {Map<Exhibit, Pose[]>} */
    const places = new Map();
    for (const prop of props) {
      const { art } = prop;
      const exhibits = art && this.gallery.find(art.file, art.upright);
      if (!art || !exhibits) {
        ours.push(prop);
        continue;
      }
      for (const exhibit of exhibits) {
        const poses = places.get(exhibit) ?? [];
        places.set(exhibit, poses);
        poses.push(...art.places);
      }
    }
    for (const { kind, batch } of this.batches) {
      batch.fill(ours.filter((prop) => prop.material === kind));
    }
    this.copies.forEach((copies) => (copies.visible = false));
    places.forEach((poses, exhibit) => this.place(exhibit, poses));
  }

  /** @private @param {Exhibit} exhibit @param {Pose[]} poses */
  place(exhibit, poses) {
    let copies = this.copies.get(exhibit);
    if (!copies || copies.instanceMatrix.count < poses.length) {
      copies?.removeFromParent().dispose();
      copies = new InstancedMesh(exhibit.geometry, exhibit.material, poses.length);
      this.copies.set(exhibit, this.add(copies));
    }
    for (const [i, pose] of poses.entries()) copies.setMatrixAt(i, matrixOf(pose));
    copies.count = poses.length;
    copies.visible = copies.instanceMatrix.needsUpdate = true;
  }

  /** @private @template {import("three").Mesh} M @param {M} mesh */
  add(mesh) {
    mesh.castShadow = this.shadowsOnly;
    mesh.receiveShadow = !this.shadowsOnly;
    mesh.renderOrder = this.order;
    mesh.frustumCulled = false;
    this.scene.add(mesh);
    return mesh;
  }
}
