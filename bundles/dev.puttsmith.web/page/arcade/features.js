/**
 * What a player must be told of. The plural is for the subtitle.
 * @typedef {import("../ui/help.js").Topic & {plural?: string}} Feature
 */

/**
 * For what is not a gadget. The pattern matches the names in the summary's features.
 * @type {(Feature & {pattern: RegExp})[]}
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
    pattern: /^door$/,
    icon: "lock",
    title: "Doors",
    plural: "doors",
    text: "Roll over a switch to work them. Some shut again.",
  },
  {
    pattern: /^pipe$/,
    icon: "portal",
    title: "Pipes",
    plural: "pipes",
    text: "In at the mouth, and out at the far end.",
  },
  {
    pattern: /^platform$/,
    icon: "water",
    title: "Ferries",
    plural: "ferries",
    text: "Roll aboard, and they carry the ball over the water.",
  },
  {
    pattern: /^push$/,
    icon: "next",
    title: "Arrows",
    text: "The ground pushes the ball their way.",
  },
  {
    pattern: /^oneway$/,
    icon: "next",
    title: "One-way walls",
    text: "The ball passes only the way that they point.",
  },
  {
    pattern: /^drowns$/,
    icon: "sand",
    title: "Swamps",
    text: "Roll across. A ball that stops there is lost.",
  },
  {
    pattern: /^hits$/,
    icon: "grid",
    title: "Bricks",
    plural: "bricks",
    text: "Each breaks after as many hits as it has dots.",
  },
  {
    pattern: /^cups$/,
    icon: "flag",
    title: "Several cups",
    text: "Any of them will do.",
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

/** @type {Record<string, import("../ui/icons.js").IconName>} By keyword; any other gets a bolt. */
const GADGET_ICONS = {
  bumper: "bumper",
  stone: "bumper",
  fan: "next",
  wheel: "retry",
  windmill: "close",
  pinwheel: "close",
  pickup: "heart",
  bell: "sound",
};

/** @param {GameSummary["gadgets"][number]} gadget @returns {Feature} */
function featureOf({ keyword, label, description }) {
  return {
    icon: GADGET_ICONS[keyword] ?? "bolt",
    title: `${label}s`,
    plural: `${label.toLowerCase()}s`,
    text: `Each ${description[0].toLowerCase()}${description.slice(1)}.`,
  };
}

/** @param {GameSummary} summary @returns {Feature[]} */
export function featuresOf({ features, gadgets }) {
  const fixed = FEATURES.filter(({ pattern }) => features.some((word) => pattern.test(word)));
  // A bumper may be a tile or a gadget.
  const others = gadgets
    .map(featureOf)
    .filter(({ title }) => fixed.every((it) => it.title !== title));
  return [...fixed, ...others];
}
