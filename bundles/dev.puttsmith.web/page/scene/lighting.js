import { Color, DirectionalLight, HemisphereLight, MathUtils, Vector3 } from "three";

const DIRECTION = new Vector3(-0.62, 0.76, 0.2).normalize();
/** Few enough that filtering between them gives shadows a soft edge. */
const TEXELS_A_TILE = 36;

/** The light of the workbench's preview: a warm sun, a cool sky, and a little from the front. */
export class Lighting {
  /** @param {import("three").Scene} scene */
  constructor(scene) {
    // A matte surface in three.js gives back one part in pi.
    this.light = new DirectionalLight(new Color(0.49, 0.41, 0.27), Math.PI);
    this.light.castShadow = true;
    this.light.shadow.radius = 1.4;
    const sky = new HemisphereLight(
      new Color(0.64, 0.69, 0.78),
      new Color(0.68, 0.62, 0.56),
      Math.PI,
    );
    const front = new DirectionalLight(0xffffff, 0.12 * Math.PI);
    front.position.set(0, 0, 1);
    scene.add(this.light, this.light.target, sky, front);
  }

  /** @param {BoundingBox} garden @param {number} tile */
  fitTo({ min, max }, tile) {
    const { position, target, shadow } = this.light;
    const reach = (Math.max(max.x - min.x, max.z - min.z) + max.y - min.y) / 2;
    target.position.addVectors(min, max).divideScalar(2);
    position.copy(target.position).addScaledVector(DIRECTION, 2 * reach);
    Object.assign(shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach });
    Object.assign(shadow.camera, { near: 0, far: 4 * reach }).updateProjectionMatrix();
    const texels = MathUtils.clamp(Math.round((2 * reach * TEXELS_A_TILE) / tile), 256, 2048);
    shadow.mapSize.setScalar(texels);
    shadow.normalBias = (3 * reach) / texels;
    shadow.bias = -0.5 / texels;
    shadow.map?.dispose();
    shadow.map = null;
  }
}
