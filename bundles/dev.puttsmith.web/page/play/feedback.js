/**
 * The sound of each event of a shot, how hard it shakes the camera at full force, and for how many
 * milliseconds it buzzes. What is not listed is a device.
 * @type {Record<string, {sound?: string, shake?: number, buzz?: number}>}
 */
const FEEDBACK = {
  hit: { sound: "hit", buzz: 10 },
  wall: { sound: "wall", shake: 0.5 },
  gate: { sound: "wall", shake: 0.7, buzz: 15 },
  windmill: { sound: "wall", shake: 0.7, buzz: 15 },
  spinner: { sound: "wall", shake: 0.7, buzz: 15 },
  net: { sound: "failure", buzz: 20 },
  bell: { sound: "reward" },
  lip: { sound: "wall" },
  bumper: { sound: "bumper", shake: 1.6, buzz: 25 },
  portal: { sound: "portal", buzz: 20 },
  land: { sound: "land", shake: 0.6, buzz: 10 },
  water: { sound: "splash", buzz: 60 },
  out: { sound: "failure", buzz: 60 },
  holed: { sound: "sink", buzz: 80 },
  pickup: { sound: "reward", buzz: 20 },
  switch: { sound: "reward", buzz: 20 },
  crack: { sound: "wall", shake: 0.9, buzz: 20 },
  break: { sound: "bumper", shake: 1.6, buzz: 40 },
  pipe: { sound: "portal", buzz: 20 },
  platform: { sound: "land" },
  push: {},
  sand: {},
  ramp: {},
  launch: {},
  nudge: {},
};

/** Less than this would only blur the picture. */
const LEAST_SHAKE = 0.25;

/**
 * Plays the sound, camera shake and vibration for an event of a shot.
 * @param {import("../shell.js").Shell} shell
 * @param {{kind: string, force: number}} event
 */
export function playFeedback({ audio, sceneView }, { kind, force }) {
  const { sound, shake = 0, buzz } = FEEDBACK[kind] ?? { sound: "device", buzz: 10 };
  if (sound) audio.play(sound, force);
  if (shake * force > LEAST_SHAKE) sceneView.camera.shake(Math.min(1, shake * force));
  if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);
}
