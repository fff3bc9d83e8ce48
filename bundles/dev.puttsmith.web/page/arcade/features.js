/**
 * What a course may have that a player must be told of. The pattern matches the names of tiles and
 * devices; the plural is for the subtitle.
 * @type {{pattern: RegExp, icon: import("../ui/icons.js").IconName, title: string, text: string, plural?: string}[]}
 */
const FEATURES = [
  {
    pattern: /^ramp/,
    icon: "ramp",
    title: "Ramps",
    plural: "ramps",
    text: "Hit one hard and straight to jump.",
  },
  {
    pattern: /^bumper/,
    icon: "bumper",
    title: "Bumpers",
    plural: "bumpers",
    text: "They kick the ball back harder.",
  },
  {
    pattern: /^water$/,
    icon: "water",
    title: "Water",
    text: "It costs one stroke, and the ball goes back.",
  },
  { pattern: /^sand/, icon: "sand", title: "Sand", text: "It slows the ball right down." },
  {
    pattern: /gate$/,
    icon: "gate",
    title: "Moving gates",
    plural: "moving gates",
    text: "Time your shot for the gap.",
  },
  {
    pattern: /portal/,
    icon: "portal",
    title: "Portals",
    plural: "portals",
    text: "In at one and out at its twin, at the same speed.",
  },
  {
    pattern: /pad$/,
    icon: "bolt",
    title: "Bounce pads",
    plural: "bounce pads",
    text: "They throw the ball the way they point.",
  },
  {
    pattern: /^fan/,
    icon: "next",
    title: "Fans",
    plural: "fans",
    text: "They blow the ball off its line.",
  },
  {
    pattern: /^water wheel$/,
    icon: "retry",
    title: "Water wheels",
    plural: "water wheels",
    text: "They carry the ball round to a spout.",
  },
  {
    pattern: /^windmill/,
    icon: "close",
    title: "Windmills",
    plural: "windmills",
    text: "Wait for a gap between the sails.",
  },
  {
    pattern: /^pinwheel$/,
    icon: "close",
    title: "Pinwheels",
    plural: "pinwheels",
    text: "Their arms knock the ball aside.",
  },
  {
    pattern: /^loop$/,
    icon: "retry",
    title: "Loops",
    plural: "loops",
    text: "Hit hard, or the ball rolls back.",
  },
  {
    pattern: /^jump$/,
    icon: "ramp",
    title: "Jumps",
    plural: "jumps",
    text: "Fall short, and the net gives the ball back.",
  },
];

/** @param {HoleEntry[]} holes */
export function featuresOf(holes) {
  const words = holes.flatMap((hole) => hole.features);
  return FEATURES.filter(({ pattern }) => words.some((word) => pattern.test(word)));
}
