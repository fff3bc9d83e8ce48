import {
  Box3,
  DoubleSide,
  LoadingManager,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  NoColorSpace,
  PlaneGeometry,
  TextureLoader,
  Vector3,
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

/** @param {ArrayBuffer} bytes @returns {Promise<LoadedArt>} */
async function loadModel(bytes) {
  // A model may name files elsewhere, but the game makes no network requests.
  const offline = new LoadingManager().setURLModifier((url) =>
    /^(blob|data):/.test(url) ? url : "data:,",
  );
  const { scene } = await new GLTFLoader(offline).parseAsync(bytes, "");
  const box = new Box3().setFromObject(scene, true);
  const size = box.getSize(new Vector3());
  const foot = box.getCenter(new Vector3()).setY(box.min.y);
  const scale = 1 / Math.max(size.x, size.z);
  if (!Number.isFinite(scale)) throw new RangeError("The model has no width");
  const toUnit = new Matrix4()
    .makeScale(scale, scale, scale)
    .setPosition(foot.multiplyScalar(-scale));
  /** @type {ArtMesh[]} */
  const artMeshes = [];
  scene.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const geometry = part.geometry.clone().applyMatrix4(toUnit.clone().multiply(part.matrixWorld));
    artMeshes.push({ geometry, material: matte(part.material) });
  });
  return { standing: artMeshes, lying: artMeshes };
}

/**
 * The same colours in the toy look, which has no metal and mixes its light in sRGB.
 * @param {import("three").MeshStandardMaterial} material
 */
function matte({ color, map, vertexColors, flatShading = false, transparent, opacity, alphaTest }) {
  if (map) map.colorSpace = NoColorSpace;
  return new MeshLambertMaterial({
    color: color.clone().convertLinearToSRGB(),
    side: DoubleSide,
    ...{ map, vertexColors, flatShading, transparent, opacity, alphaTest },
  });
}
