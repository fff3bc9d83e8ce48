import {
  Color,
  DoubleSide,
  Mesh,
  MeshLambertMaterial,
  NoColorSpace,
  PlaneGeometry,
  TextureLoader,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { bytesOf } from "../assets.js";

/**
 * One mesh of a piece of art that is one unit wide.
 * @typedef {{geometry: import("three").BufferGeometry, material: import("three").Material}} ArtMesh
 * @typedef {{standing: ArtMesh[], lying: ArtMesh[]}} LoadedArt only a picture has two forms
 */

/** The designer's own pictures and models, each loaded when it is first asked for. */
export class ArtLoader {
  /** @param {Record<string, string>} assets @param {() => void} onLoad */
  constructor(assets, onLoad) {
    this.assets = assets;
    this.onLoad = onLoad;
    /** @type {Map<string, LoadedArt | undefined>} */
    this.loaded = new Map();
  }

  /**
   * @param {string} file
   * @param {boolean} upright whether a picture stands or lies
   * @returns nothing while it is being loaded, and if it cannot be
   */
  find(file, upright) {
    if (!this.loaded.has(file)) {
      this.loaded.set(file, undefined);
      const loading = this.assets[file]?.startsWith("data:image/")
        ? loadPicture(this.assets[file])
        : bytesOf(this.assets, file).then(loadModel);
      loading.then(
        (art) => {
          this.loaded.set(file, art);
          this.onLoad();
        },
        () => console.warn(`${file} cannot be shown, so the usual model stands in.`),
      );
    }
    return this.loaded.get(file)?.[upright ? "standing" : "lying"];
  }
}

/** @param {string} address @returns {Promise<LoadedArt>} */
async function loadPicture(address) {
  const map = await new TextureLoader().loadAsync(address);
  map.anisotropy = 4;
  const height = map.image.height / map.image.width;
  const geometry = new PlaneGeometry(1, height);

  const material = new MeshLambertMaterial({ map, side: DoubleSide, alphaTest: 0.5 });
  return {
    standing: [{ geometry: geometry.clone().translate(0, height / 2, 0), material }],
    lying: [{ geometry: geometry.rotateX(-Math.PI / 2), material }],
  };
}

/**
 * The export has made the model plain: in one file, one unit wide, and as the preview shows it.
 * @param {ArrayBuffer} bytes @returns {Promise<LoadedArt>}
 */
async function loadModel(bytes) {
  const { scene } = await new GLTFLoader().parseAsync(bytes, "");
  /** @type {ArtMesh[]} */
  const artMeshes = [];
  scene.traverse((part) => {
    if (part instanceof Mesh) artMeshes.push(inToyLook(part.geometry, part.material));
  });
  return { standing: artMeshes, lying: artMeshes };
}

/**
 * The toy look has no metal, and mixes its light in sRGB.
 * @param {import("three").BufferGeometry} geometry @param {import("three").MeshStandardMaterial} material
 */
function inToyLook(geometry, { map, transparent, alphaTest }) {
  if (map) map.colorSpace = NoColorSpace;
  const colours = geometry.attributes.color;
  const colour = new Color();
  for (let i = 0; i < colours.count; i++) {
    const { r, g, b } = colour.fromBufferAttribute(colours, i).convertLinearToSRGB();
    colours.setXYZ(i, r, g, b);
  }
  const look = { map, transparent, alphaTest, vertexColors: true, side: DoubleSide };
  return { geometry, material: new MeshLambertMaterial(look) };
}
