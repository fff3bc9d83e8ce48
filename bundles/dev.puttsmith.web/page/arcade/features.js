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
