import { InstancedMesh } from "three";
import { matrixOf } from "./pose.js";
import { PropBatch } from "./prop-batch.js";

/** @typedef {import("./art-loader.js").ArtMesh} ArtMesh */

/** Props that change together. They take a draw call for each material and each piece of art. */
export class PropLayer {
  /**
   * @param {import("three").Scene} scene
   * @param {import("./materials.js").MaterialSet} materials
   * @param {import("./art-loader.js").ArtLoader} artLoader
   * @param {number} order among the layers; the see-through parts of later ones lie on top
   * @param {boolean} shadowsOnly whether it casts shadows instead of being seen
   */
  constructor(scene, materials, artLoader, order, shadowsOnly = false) {
    this.scene = scene;
    this.artLoader = artLoader;
    this.order = order;
    this.shadowsOnly = shadowsOnly;
    this.batches = Object.entries(materials).map(([kind, material]) => {
      const batch = new PropBatch(material);
      this.add(batch.mesh);
      return { kind, batch };
    });
    /** @type {Map<ArtMesh, InstancedMesh>} */
    this.copies = new Map();
  }

  /** @param {PosedMesh[]} props */
  show(props) {
    /** @type {PosedMesh[]} */
    const ours = [];
    /** @type {Map<ArtMesh, Pose[]>} */
    const places = new Map();
    for (const prop of props) {
      const { art } = prop;
      const artMeshes = art && this.artLoader.find(art.file, art.upright);
      if (!art || !artMeshes) {
        ours.push(prop);
        continue;
      }
      for (const artMesh of artMeshes) {
        const poses = places.get(artMesh) ?? [];
        places.set(artMesh, poses);
        poses.push(...art.places);
      }
    }
    for (const { kind, batch } of this.batches) {
      batch.fill(ours.filter((prop) => prop.material === kind));
    }
    this.copies.forEach((copies) => (copies.visible = false));
    places.forEach((poses, artMesh) => this.place(artMesh, poses));
  }

  /** @private @param {ArtMesh} artMesh @param {Pose[]} poses */
  place(artMesh, poses) {
    let copies = this.copies.get(artMesh);
    if (!copies || copies.instanceMatrix.count < poses.length) {
      copies?.removeFromParent().dispose();
      copies = new InstancedMesh(artMesh.geometry, artMesh.material, poses.length);
      this.copies.set(artMesh, this.add(copies));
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
