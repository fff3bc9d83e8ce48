import { FrontSide, MeshBasicMaterial, MeshLambertMaterial, MeshPhongMaterial } from "three";

const RIPPLES = `
  float swell = sin(onMap.y * 9.0 + 1.1 * sin(onMap.x * 5.0 + time * 1.3) - time * 1.2);
  float patches = sin(onMap.x * 3.1 + onMap.y * 2.3 + time * 0.6);
  gl_FragColor.rgb += 0.018 * swell
      + vec3(0.3, 0.2, 0.06) * smoothstep(0.8, 1.0, swell) * max(patches, 0.0);`;

/** @typedef {Record<PosedMesh["material"], import("three").Material>} MaterialSet */

/** The three.js material for each material of the models. Colours are always those of the vertices. */
export class Materials {
  time = { value: 0 };
  tile = { value: 1 };

  constructor() {
    const vertexColors = true;
    /** @type {MaterialSet} */
    this.seen = {
      matte: new MeshLambertMaterial({ vertexColors }),
      glossy: new MeshPhongMaterial({ vertexColors, specular: 0x555555, shininess: 40 }),
      water: this.rippling(new MeshLambertMaterial({ vertexColors })),
      veil: new MeshBasicMaterial({
        vertexColors,
        transparent: true,
        depthWrite: false,
        fog: false,
      }),
    };
    const unseen = new MeshBasicMaterial({ colorWrite: false, depthWrite: false });
    unseen.shadowSide = FrontSide;
    /** @type {MaterialSet} For what only casts a shadow. */
    this.unseen = { matte: unseen, glossy: unseen, water: unseen, veil: unseen };
  }

  /** @private @param {MeshLambertMaterial} material */
  rippling(material) {
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { time: this.time, tile: this.tile });
      shader.vertexShader = shader.vertexShader.replace(
        "void main() {",
        "uniform float tile; varying vec2 onMap; $& onMap = position.xz / tile;",
      );
      shader.fragmentShader = shader.fragmentShader
        .replace("void main() {", "uniform float time; varying vec2 onMap; $&")
        .replace("#include <opaque_fragment>", "$&" + RIPPLES);
    };
    return material;
  }
}
