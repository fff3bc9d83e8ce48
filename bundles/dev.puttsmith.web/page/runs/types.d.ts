// What rules.js provides for a game with runs. The Java classes of the same names are the source.

interface GameApi {
  career(): CareerApi;
}

interface CareerApi {
  restore(saved: unknown, mentions: string[]): boolean;
  save(): object;
  choices(): Record<Slot, Choice[]>;
  randomLoadout(seed: number): Partial<Picks>;
  records(): { figures: SummaryRow[]; achievements: Achievement[] };
  start(run: string, golfer: string, club: string, seed: number): RunApi;
  resume(saved: unknown): RunApi | null;
  generateHole(run: string, seed: number, number: number): object;
  standalone(generated: object): HolePlayApi;
}

interface RunApi {
  state(): RunState;
  tee(generated: object): HolePlayApi;
  score(): { par: number; strokes: number; shotCost: number };
  encounter(): EncounterApi;
  spin(choice: string): void;
  next(): void;
  abandon(): void;
  acknowledgeChanges(): void;
  takeMessages(): string[];
  save(): object;
}

interface EncounterApi {
  info(): EncounterInfo;
  step(controls: EncounterInput): string[];
  over(): boolean;
  view(): EncounterView;
}

type Slot = "run" | "golfer" | "club";

/** The names of what is chosen. */
type Picks = Record<Slot, string>;

interface Described {
  name: string;
  title: string;
  description: string;
  /** One for each effect. */
  lines: string[];
}

interface Choice extends Described {
  /** What must still be done to unlock it. */
  lock?: string;
}

interface Artifact extends Described {
  bad: boolean;
  /** The keywords of its dials. */
  effects: string[];
  picture?: string;
}

interface SummaryRow {
  label: string;
  value: string;
}

interface Achievement {
  title: string;
  description: string;
  earned: boolean;
  progress: string;
}

interface RunState {
  run: string;
  title: string;
  theme: Theme;
  seed: number;
  phase: "putting" | "encounter" | "wheel" | "spun" | "won" | "failed";
  number: number;
  holes: number;
  /** The numbers of the holes that are encounters. */
  bosses: number[];
  health: number;
  mostHealth: number;
  gear: Described[];
  held: Artifact[];
  summary?: { headline: string; figures: SummaryRow[]; sentence: string };
  offers: WheelOffer[];
  spin?: WheelSpin;
  /** What updates of the game have done to the run, that the player has yet to read. */
  changes: string[];
  result: {
    won: boolean;
    headline: string;
    sentence: string;
    figures: SummaryRow[];
    rewards: string[];
  };
}

interface WheelOffer {
  choice: string;
  label: string;
  good: string;
  bad: string;
  things: Artifact[];
  /** In turns, clockwise. */
  slices: { from: number; to: number; good: boolean }[];
}

interface WheelSpin {
  offer: WheelOffer;
  landing: number;
  good: boolean;
  sentence: string;
  things: Artifact[];
}

interface EncounterInfo {
  title: string;
  rank: string;
  description: string;
  stakes: string;
  /** In seconds. */
  step: number;
  width: number;
  height: number;
  background: number;
}

interface EncounterInput {
  right: number;
  down: number;
  pointer?: [number, number];
  pressed: boolean;
}

interface EncounterView {
  stage: "exploring" | "ready" | "fighting";
  status: string;
  progress: number;
  task: string;
  hint: string;
  shapes: EncounterShape[];
}

type EncounterShape = [
  form: "tile" | "box" | "disc" | "ring" | "diamond",
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
  opacity: number,
];
