// What the other two scripts of an export provide. The Java classes of the same names are the source.

interface Window {
  /** From course.js. `assets` maps the names of the designer's files to data URIs. */
  puttsmith: { id: string; course: Design; assets: Record<string, string> };
  /** From rules.js. It needs nothing around it, so its text can be run in a worker. */
  puttsmithRules(): Exports;
}

/** As much of the design as the page reads for itself. */
interface Design {
  name: string;
  holes: HoleDesign[];
  pieces: { body: HoleDesign }[];
  theme: { wording?: [original: string, replacement: string][] };
  rulebook?: {
    runs: { name: string }[];
    artifacts: { name: string; consequence: boolean; dials: object }[];
  };
}

interface HoleDesign {
  name: string;
  rows: string[];
  land: { lanes: unknown[] };
}

interface Exports {
  openParsed(course: object): import("../module/puttsmith.mjs").Course;
  game(course: import("../module/puttsmith.mjs").Course): GameApi;
  score(strokes: number, par: number): Score;
}

interface GameApi {
  summary(): GameSummary;
  tee(index: number): HolePlayApi;
}

interface HolePlayApi {
  scenery(): Scenery;
  advance(seconds: number): { events: ShotEvent[]; notice?: string };
  phase(): "aiming" | "rolling" | "holed";
  strokes(): number;
  props(lengthPerPixel: number, ghostLine: boolean): PosedMesh[];
  ball(): Place;
  ballInPlay(): Ball | null;
  cup(): Place;
  aim(): Aim;
  drag(pixels: number, shorterSide: number, bearing: number): boolean;
  nudge(way: string, fine: boolean, held: boolean): void;
  strike(angle: number, power: number): ShotReport & { showSeconds: number };
  trial(
    x: number,
    y: number,
    angle: number,
    speed: number,
    time: number,
    state: string,
  ): ShotReport;
}

interface GameSummary {
  title: string;
  theme: Theme;
  holes: HoleEntry[];
  /** Words for the tiles, surfaces and lane sections of its holes, and for devices that are no gadgets. */
  features: string[];
  /** Their other kinds of device. A description begins with a verb. */
  gadgets: { keyword: string; label: string; description: string }[];
  hasRuns: boolean;
}

interface HoleEntry {
  name: string;
  title: string;
  hint: string;
  par: number;
}

interface Theme {
  subtitle: string;
  /** As 0xRRGGBB, by the keywords of the language. */
  colours: Record<string, number>;
  /** The names of the designer's files, by event. */
  sounds: Record<string, string>;
}

interface Score {
  stars: number;
  medal: string;
  label: string;
}

interface Aim {
  /** Degrees clockwise from straight up the map. */
  angle: number;
  /** From 0 to 1. */
  power: number;
}

interface ShotReport {
  outcome: "holed" | "rest" | "water" | "out";
  lie: [number, number];
  /** That of its doors and bricks; empty on a hole that has none. */
  state: string;
  penalty: number;
  seconds: number;
  events: ShotEvent[];
}

interface ShotEvent {
  t: number;
  kind: string;
  at: [number, number];
  /** The ball's speed as a share of the hardest shot's. */
  force: number;
}

/** The map lies in x and z, and y is up. */
interface Place {
  x: number;
  y: number;
  z: number;
}

/** By its centre. */
interface Ball extends Place {
  radius: number;
}

interface BoundingBox {
  min: Place;
  max: Place;
}

interface Scenery {
  /** What a camera should keep in view. */
  course: BoundingBox;
  /** What the sun must reach. */
  garden: BoundingBox;
  tile: number;
  theme: Theme;
  still: PosedMesh[];
  casters: PosedMesh[];
}

/** A position, a quaternion and a scale: eight numbers. */
type Pose = ArrayLike<number>;

interface PosedMesh {
  material: "matte" | "glossy" | "water" | "veil";
  positions: Float32Array;
  normals: Float32Array;
  colours: Float32Array;
  pose: Pose;
  /** The designer's own art, to be shown instead if it can be read. */
  art?: { file: string; upright: boolean; places: Pose[] };
}
