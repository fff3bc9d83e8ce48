import { button, muteButton, pressable } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { helpCard } from "../ui/help.js";
import { icon } from "../ui/icons.js";

/** @type {import("../ui/help.js").Topic[]} */
const TOPICS = [
  {
    icon: "heart",
    title: "Health",
    text: "Shots and penalties cost it; cups and hearts restore it. At 0 the run is over.",
  },
  {
    icon: "die",
    title: "The wheel",
    text: "After each hole, spin for health or an artifact, or take a consequence.",
  },
  {
    icon: "star",
    title: "Artifacts",
    text: "They change the holes to come. Press one to see how.",
  },
  { icon: "crown", title: "Bosses", text: "Find the lair in the fog, then beat its game." },
  {
    icon: "map",
    title: "Camera",
    text: "Zoom with the buttons, or + and −. M shows the whole hole, and C the ball.",
  },
];

const SHOT_MODES = [
  { confirm: false, title: "Drag and release", text: "Letting go plays the shot." },
  { confirm: true, title: "Confirm shot", text: "Letting go keeps the aim, and a button putts." },
];

/**
 * @param {string} title @param {import("../ui/dom.js").Content[]} body @param {() => void} back
 * @returns {import("../ui/card-dialog.js").Card}
 */
function page(title, body, back) {
  const done = button("Back", "green", back);
  return { name: "page", title, body, actions: [done], focus: done, back };
}

/** @param {() => void} back */
export const runHelpCard = (back) => helpCard(TOPICS, back);

/** @param {SummaryRow[]} figures @param {() => void} back */
export function statisticsCard(figures, back) {
  const rows = figures.map(({ label, value }) =>
    el("div", "", el("dt", "", label), el("dd", "", value)),
  );
  return page("Statistics", [el("dl", "statistics", ...rows)], back);
}

/** @param {Achievement[]} achievements @param {() => void} back */
export function achievementsCard(achievements, back) {
  const rows = achievements.map(({ title, description, earned, progress }) =>
    el(
      "li",
      "",
      el("span", earned ? "badge star" : "badge locked", icon(earned ? "star" : "lock")),
      el("p", "", el("strong", "", title), description),
      el("small", "", earned ? "Earned" : progress),
    ),
  );
  const body =
    rows.length > 0 ? el("ul", "topics achievements", ...rows) : el("p", "", "This game has none.");
  return page("Achievements", [body], back);
}

/**
 * @param {import("./career-store.js").CareerStore} careerStore @param {import("../audio/audio-player.js").AudioPlayer} audio
 * @param {() => void} back
 */
export function settingsCard(careerStore, audio, back) {
  const options = SHOT_MODES.map(({ confirm, title, text }) =>
    pressable("option", () => choose(confirm), el("strong", "", title), el("small", "", text)),
  );
  /** @param {boolean} confirm */
  function choose(confirm) {
    careerStore.setConfirmsShots(confirm);
    mark(confirm);
  }
  /** @param {boolean} confirm */
  function mark(confirm) {
    options.forEach(
      (option, i) => (option.ariaPressed = String(SHOT_MODES[i].confirm === confirm)),
    );
  }
  mark(careerStore.confirmsShots());
  const body = [
    el("h2", "eyebrow", "Shot mode"),
    el("div", "options", ...options),
    el("h2", "eyebrow", "Sound"),
    el("p", "", muteButton(audio)),
  ];
  return page("Settings", body, back);
}
