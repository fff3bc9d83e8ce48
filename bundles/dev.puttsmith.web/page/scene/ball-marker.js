import { CircleGeometry, GreaterDepth, Group, Mesh, MeshBasicMaterial, RingGeometry } from "three";

const LEAST_PIXELS = 6;
const SIDES = 24;
const RIM = 0.75;
/** After every layer of props. */
const ORDER = 9;

/** Shows the ball through whatever hides it. It is drawn only where something lies in front. */
export class BallMarker {
  /** @param {import("three").Scene} scene */
  constructor(scene) {
    const through = { depthFunc: GreaterDepth, depthWrite: false, transparent: true, fog: false };
    this.paint = new MeshBasicMaterial({ ...through, opacity: 0.9 });
    const parts = [
      new Mesh(new CircleGeometry(RIM, SIDES), this.paint),
      new Mesh(new RingGeometry(RIM, 1, SIDES), new MeshBasicMaterial(through)),
    ];
    parts.forEach((part) => (part.renderOrder = ORDER));
    this.group = new Group().add(...parts);
    scene.add(this.group);
  }

  /** @param {Ball | null | undefined} ball @param {import("./camera.js").Camera} camera */
  show(ball, camera) {
    this.group.visible = Boolean(ball);
    if (!ball) return;
    this.group.position.copy(ball);
    this.group.lookAt(camera.perspective.position);
    // Just in front of the ball, which must not count as hiding itself.
    this.group.translateZ(1.1 * ball.radius);
    this.group.scale.setScalar(Math.max(ball.radius, LEAST_PIXELS * camera.lengthPerPixel()));
  }
}
