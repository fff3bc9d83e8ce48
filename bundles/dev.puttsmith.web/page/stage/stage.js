import { ColorManagement, Fog, LinearSRGBColorSpace, Scene, Vector3, WebGLRenderer } from "three";
import { el } from "../ui/dom.js";
import { paintSky } from "../ui/theme.js";
import { Camera } from "./camera.js";
import { Gallery } from "./gallery.js";
import { Layer } from "./layer.js";
import { Materials } from "./materials.js";
import { Pace } from "./pace.js";
import { Sun } from "./sun.js";

/** The least radius, in CSS pixels, of a thing that the eye can follow. */
const LEAST_MARK = 5;

export class NoWebGlError extends Error {}

/**
 * What the stage shows: asked once a frame for what moves.
 * @typedef {object} Act
 * @property {Scenery} scenery
 * @property {(seconds: number) => Prop[]} frame is given the seconds since the frame before
 */

/** Draws a hole on a canvas that fills the window. It draws nothing while it is held. */
export class Stage {
  /** @param {Record<string, string>} assets */
  constructor(assets) {
    this.canvas = el("canvas", "stage");
    this.renderer = rendererOn(this.canvas);
    this.camera = new Camera();
    this.scene = new Scene();
    this.scene.fog = this.fog = new Fog(0);
    this.materials = new Materials();
    this.gallery = new Gallery(assets, () => this.furnish());
    this.sun = new Sun(this.scene);
    this.still = new Layer(this.scene, this.materials.seen, this.gallery, 0);
    this.moving = new Layer(this.scene, this.materials.seen, this.gallery, 1);
    this.casters = new Layer(this.scene, this.materials.unseen, this.gallery, 0, true);
    this.pace = new Pace(
      (seconds) => this.draw(seconds),
      () => this.resize(),
    );
    /** @type {Act | undefined} */
    this.act = undefined;
    document.body.append(this.canvas);
    addEventListener("resize", () => this.resize());
    this.canvas.addEventListener("webglcontextrestored", () => this.furnish());
    this.resize();
  }

  /** @param {Act} act */
  show(act) {
    this.act = act;
    const { course, garden, tile, theme } = act.scenery;
    this.camera.frame(course);
    this.sun.shineOn(garden, tile);
    this.fog.color.setHex(theme.colours.horizon);
    this.materials.tile.value = tile;
    paintSky(theme);
    this.furnish();
    this.resume();
  }

  /** Stops time. The last picture stays. */
  hold() {
    this.pace.stop();
  }

  resume() {
    this.pace.start();
  }

  /** The least size on the course that the eye can follow. */
  mark() {
    return LEAST_MARK * this.camera.grain();
  }

  /** @private */
  furnish() {
    if (!this.act) return;
    this.still.show(this.act.scenery.still);
    this.casters.show(this.act.scenery.casters);
    this.renderer.shadowMap.needsUpdate = true;
    this.pace.drawOnce();
  }

  /** @private */
  resize() {
    const { innerWidth: width, innerHeight: height } = window;
    this.renderer.setDrawingBufferSize(width, height, this.pace.pixelRatio);
    this.camera.resize(width, height);
    this.pace.drawOnce();
  }

  /** @private @param {number} seconds */
  draw(seconds) {
    if (!this.act) return;
    const { garden } = this.act.scenery;
    this.moving.show(this.act.frame(seconds));
    this.camera.advance(seconds);
    this.materials.time.value += seconds;
    this.fog.near = this.camera.distance;
    const { x, z } = new Vector3().subVectors(garden.max, garden.min);
    this.fog.far = this.fog.near + 1.2 * Math.max(x, z);
    this.renderer.render(this.scene, this.camera.lens);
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
