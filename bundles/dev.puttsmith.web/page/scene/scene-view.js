import { ColorManagement, Fog, LinearSRGBColorSpace, Scene, Vector3, WebGLRenderer } from "three";
import { el } from "../ui/dom.js";
import { paintSky } from "../ui/theme.js";
import { ArtLoader } from "./art-loader.js";
import { BallMarker } from "./ball-marker.js";
import { Camera } from "./camera.js";
import { FrameLoop } from "./frame-loop.js";
import { Lighting } from "./lighting.js";
import { Materials } from "./materials.js";
import { PropLayer } from "./prop-layer.js";

export class NoWebGlError extends Error {}

/**
 * What the view shows. It is asked for the moving props once a frame.
 * @typedef {object} SceneContent
 * @property {Scenery} scenery
 * @property {(seconds: number) => PosedMesh[]} frame is given the seconds since the frame before
 * @property {() => Ball | null} [ball] is seen through whatever hides it
 */

/** Draws a hole on a canvas that fills the window. It draws nothing while it is paused. */
export class SceneView {
  /** @param {Record<string, string>} assets */
  constructor(assets) {
    this.canvas = el("canvas", "scene");
    this.renderer = rendererOn(this.canvas);
    this.camera = new Camera();
    this.scene = new Scene();
    this.scene.fog = this.fog = new Fog(0);
    this.materials = new Materials();
    this.artLoader = new ArtLoader(assets, () => this.uploadScenery());
    this.lighting = new Lighting(this.scene);
    this.still = new PropLayer(this.scene, this.materials.seen, this.artLoader, 0);
    this.moving = new PropLayer(this.scene, this.materials.seen, this.artLoader, 1);
    this.casters = new PropLayer(this.scene, this.materials.unseen, this.artLoader, 0, true);
    this.ballMarker = new BallMarker(this.scene);
    this.frameLoop = new FrameLoop(
      (seconds) => this.draw(seconds),
      () => this.resize(),
    );
    /** @type {SceneContent | undefined} */
    this.content = undefined;
    document.body.append(this.canvas);
    addEventListener("resize", () => this.resize());
    this.canvas.addEventListener("webglcontextrestored", () => this.uploadScenery());
    this.resize();
  }

  /** @param {SceneContent} content */
  show(content) {
    this.content = content;
    const { course, garden, tile, theme } = content.scenery;
    this.camera.frame(course);
    this.lighting.fitTo(garden, tile);
    this.fog.color.setHex(theme.colours.horizon);
    this.materials.tile.value = tile;
    this.ballMarker.paint.color.setHex(theme.colours.ball);
    paintSky(theme);
    this.uploadScenery();
    this.resume();
  }

  /** Stops time. The last picture stays. */
  pause() {
    this.frameLoop.stop();
  }

  resume() {
    this.frameLoop.start();
  }

  /** @private */
  uploadScenery() {
    if (!this.content) return;
    this.still.show(this.content.scenery.still);
    this.casters.show(this.content.scenery.casters);
    this.renderer.shadowMap.needsUpdate = true;
    this.frameLoop.drawOnce();
  }

  /** @private */
  resize() {
    const { innerWidth: width, innerHeight: height } = window;
    this.renderer.setDrawingBufferSize(width, height, this.frameLoop.pixelRatio);
    this.camera.resize(width, height);
    this.frameLoop.drawOnce();
  }

  /** @private @param {number} seconds */
  draw(seconds) {
    if (!this.content) return;
    const { garden } = this.content.scenery;
    this.moving.show(this.content.frame(seconds));
    this.camera.advance(seconds);
    this.ballMarker.show(this.content.ball?.(), this.camera);
    this.materials.time.value += seconds;
    this.fog.near = this.camera.distance;
    const { x, z } = new Vector3().subVectors(garden.max, garden.min);
    this.fog.far = this.fog.near + 1.2 * Math.max(x, z);
    this.renderer.render(this.scene, this.camera.perspective);
    // Shadows are drawn once: what moves brings its own.
    this.casters.show([]);
  }
}

/** @param {HTMLCanvasElement} canvas */
function rendererOn(canvas) {
  const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
  if (!context) throw new NoWebGlError();
  // Light is mixed in sRGB, as in the workbench's preview, so that a theme looks the same in both.
  ColorManagement.enabled = false;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.setClearColor(0, 0);
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.autoUpdate = false;
  return renderer;
}
