import { Box3, MathUtils, PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from "three";

const FIELD_OF_VIEW = 36;
const TURN_STEP = 45;
const TURN_RATE = 9;
const UP = new Vector3(0, 1, 0);

/** Matches when the player has asked for less motion. */
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Where a hole is seen from, in terms that hold for any hole and any window.
 * @typedef {object} Viewpoint
 * @property {number} yaw degrees counter-clockwise round the hole, from below the map
 * @property {number} pitch degrees above the horizon
 * @property {number} zoom 1 when the whole hole just fits
 * @property {Place} [focus] the place looked at; the middle of the hole if there is none
 */

/** @type {Viewpoint} */
export const OVERVIEW = { yaw: 0, pitch: 56, zoom: 1 };

/** Keeps a hole in view, clear of what lies over the edges of the window. */
export class Camera {
  perspective = new PerspectiveCamera(FIELD_OF_VIEW);
  size = new Vector2(1, 1);
  subject = new Box3();
  /** The CSS pixels that are kept free at the edges. */
  margins = () => ({ top: 0, bottom: 0, side: 0 });
  viewpoint = OVERVIEW;
  /** How quickly it closes in on its viewpoint, per second. */
  glideRate = Infinity;
  now = { yaw: 0, pitch: OVERVIEW.pitch, zoom: 1, focus: new Vector3() };
  fitting = { distance: 1, shift: 0 };
  distance = 1;
  shakeForce = 0;
  /** The degrees by which the player has turned it round the hole, on top of any viewpoint. */
  turn = { wanted: 0, now: 0 };

  /** @param {BoundingBox} course */
  frame(course) {
    this.subject.min.copy(course.min);
    this.subject.max.copy(course.max);
    this.turn = { wanted: 0, now: 0 };
    this.fit();
    this.jumpTo(OVERVIEW);
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.size.set(Math.max(1, width), Math.max(1, height));
    if (this.subject.isEmpty()) return;
    this.fit();
    this.advance(0);
  }

  /** @param {Viewpoint} viewpoint */
  jumpTo(viewpoint) {
    this.glideTo(viewpoint, Infinity);
    this.advance(0);
  }

  /** @param {Viewpoint} viewpoint */
  glideTo(viewpoint, glideRate = 5) {
    this.viewpoint = viewpoint;
    this.glideRate = reducedMotion.matches ? Infinity : glideRate;
  }

  /** @param {number} steps counter-clockwise */
  turnBy(steps) {
    this.turn.wanted += steps * TURN_STEP;
  }

  /** @param {number} force from 0 to 1 */
  shake(force) {
    if (!reducedMotion.matches) this.shakeForce = Math.max(this.shakeForce, force);
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { now, viewpoint, size, turn } = this;
    if (turn.now !== turn.wanted) {
      const left = (turn.wanted - turn.now) * Math.exp(-TURN_RATE * seconds);
      turn.now = turn.wanted - (Math.abs(left) < 0.1 || reducedMotion.matches ? 0 : left);
      this.fit();
    }
    const share = this.glideRate === Infinity ? 1 : 1 - Math.exp(-this.glideRate * seconds);
    for (const key of /** @type {const} */ (["yaw", "pitch", "zoom"])) {
      now[key] = MathUtils.lerp(now[key], viewpoint[key], share);
    }
    now.focus.lerp(viewpoint.focus ?? this.middle(), share);
    this.shakeForce *= Math.exp(-9 * seconds);
    const jolt = () => (seconds > 0 ? this.shakeForce * MathUtils.randFloatSpread(18) : 0);
    this.distance = this.fitting.distance / now.zoom;
    this.perspective.setViewOffset(
      size.x,
      size.y,
      jolt(),
      this.fitting.shift + jolt(),
      size.x,
      size.y,
    );
    this.placeAt(now.focus, now, this.distance);
  }

  /** The length that one CSS pixel covers, at the place looked at. */
  lengthPerPixel() {
    return (2 * this.distance * Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2))) / this.size.y;
  }

  /**
   * The aim, in degrees on the map, that goes this way on the screen from a place.
   * @param {Place} from @param {number} right @param {number} down
   */
  bearing(from, right, down) {
    const step = new Vector2(right, -down).normalize().divide(this.size);
    const seen = new Vector3().copy(from).project(this.perspective);
    const caster = new Raycaster();
    caster.setFromCamera(step.add(seen), this.perspective);
    const way = caster.ray.intersectPlane(new Plane(UP, -from.y), new Vector3())?.sub(from);
    return MathUtils.radToDeg(way ? Math.atan2(way.x, -way.z) : Math.atan2(right, -down));
  }

  /** @private */
  middle() {
    const { min, max } = this.subject;
    return this.subject.getCenter(new Vector3()).setY(MathUtils.clamp(0, min.y, max.y));
  }

  /** @private Finds by bisection the least distance at which the hole fits. */
  fit() {
    const { size } = this;
    const { top, bottom, side } = this.margins();
    const room = new Vector2(size.x - 2 * side, size.y - top - bottom);
    this.perspective.aspect = size.x / size.y;
    this.perspective.clearViewOffset();
    let near = 0.75 * this.subject.getSize(new Vector3()).length();
    let far = 10 * near * Math.max(1, size.y / size.x);
    for (let halving = 0; halving < 20; halving++) {
      const between = (near + far) / 2;
      const extent = this.extent(between).getSize(new Vector3());
      if (extent.x <= room.x && extent.y <= room.y) far = between;
      else near = between;
    }
    // Perspective makes the near end larger, so the view is shifted to centre what is seen.
    const middle = this.extent(far).getCenter(new Vector3());
    this.fitting = { distance: far, shift: (bottom - top) / 2 - middle.y };
  }

  /** @private @param {number} distance @returns in pixels, right and up from the middle */
  extent(distance) {
    this.placeAt(this.middle(), OVERVIEW, distance);
    const { min, max } = this.subject;
    const half = new Vector3(this.size.x / 2, this.size.y / 2, 0);
    const corners = [min.x, max.x].flatMap((x) =>
      [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))),
    );
    return new Box3().setFromPoints(
      corners.map((at) => at.project(this.perspective).multiply(half)),
    );
  }

  /** @private @param {Vector3} target @param {Viewpoint} bearing @param {number} distance */
  placeAt(target, { yaw, pitch }, distance) {
    const { perspective } = this;
    perspective.position
      .setFromSphericalCoords(
        distance,
        MathUtils.degToRad(90 - pitch),
        MathUtils.degToRad(yaw + this.turn.now),
      )
      .add(target);
    perspective.lookAt(target);
    perspective.near = distance / 8;
    perspective.far = distance + 6 * this.subject.getSize(new Vector3()).length();
    perspective.updateProjectionMatrix();
    perspective.updateMatrixWorld();
  }
}
