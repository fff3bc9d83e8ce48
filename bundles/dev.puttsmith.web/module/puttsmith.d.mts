// The Puttsmith runtime. A call that fails throws an Error that names the place and the cause.
// Each `t` is in seconds since the stroke, and each length is in the hole's unit.

/** Reads the text of a course.json. */
export function open(json: string): Course;

export interface Course {
  /** The names of its holes, in the order of play. */
  holes(): string[];
  runs(): string[];
  /** Lays a hole out anew; keep it for more than one shot. */
  hole(name: string): Hole;
  /** The hole of a run that has this number, counted from 1. The seed has 32 bits. */
  generate(run: string, seed: number, number: number): Hole;
}

export interface Hole {
  info(): Info;
  /** As JSON, with the members that a hole has in course.json; a generated one has `pieces` too. */
  design(): string;
  /** Plays a shot that counts for nothing. */
  shot(request: Request): Shot;
  /** The dots of a shot's ghost line, at least this far apart. */
  ghost(request: Request, gap: number): Place[];
  /** All that can move, open or break, always in the same order. */
  parts(time: number, state?: string): Part[];
  /** From one of the tees, counted from 0. */
  round(tee?: number): Round;
}

export interface Round {
  /** Plays a stroke from where the ball lies. */
  play(request: Omit<Request, "from" | "state">): Shot;
  score(): Score;
}

export interface Request {
  /** Degrees clockwise from straight up the map. */
  angle: number;
  /** Lengths a second. Give this or a power. */
  speed?: number;
  /** From 0 to 1. */
  power?: number;
  /** The clock of the moving parts. */
  time?: number;
  /** The first tee if it is left out. */
  from?: [x: number, y: number];
  /** That of doors and blocks, from the shot before. */
  state?: string;
  /** The seconds between the samples of the path; 1/60 if it is left out. */
  step?: number;
}

/** `z` is the height of the ball's underside. */
export interface Place {
  x: number;
  y: number;
  z: number;
}

export interface Shot {
  outcome: "holed" | "rest" | "water" | "out";
  /** With `y`, where the next shot starts. */
  x: number;
  y: number;
  unit: "tile" | "m";
  penalty: number;
  seconds: number;
  timedOut: boolean;
  state: string;
  /** Only a zone has a name. */
  events: { t: number; kind: string; x: number; y: number; name: string }[];
  /** A door moves or a block cracks: the one with this place among the hole's parts. */
  changes: { t: number; part: number; shut: boolean; count: number }[];
  path: (Place & { t: number })[];
}

export interface Info {
  name: string;
  title: string;
  hint: string;
  par: number;
  unit: "tile" | "m";
  tileSize: number;
  ballRadius: number;
  minSpeed: number;
  maxSpeed: number;
  tees: Place[];
  cups: Place[];
}

export interface Part {
  kind: "door" | "block" | "gate" | "platform" | "pinwheel" | "windmill" | "wheel";
  /** That of a door. */
  name: string;
  x: number;
  y: number;
  angle: number;
  /** Whether a door, a block or a windmill's blade is in the way. */
  shut: boolean;
  /** The hits that a block has taken; 1 for a door that is not as it started. */
  count: number;
}

/** With the place of the ball. */
export interface Score extends Place {
  strokes: number;
  par: number;
  holed: boolean;
  /** From 1 to 3 once the ball is holed. */
  stars: number;
  state: string;
}
