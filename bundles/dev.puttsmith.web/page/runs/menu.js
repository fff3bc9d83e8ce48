import { button, pressable } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { trail } from "./card-parts.js";

/** @typedef {Record<"statistics" | "achievements" | "settings" | "help", () => void>} Pages */

/** @param {string} label @param {import("../ui/icons.js").IconName} picture @param {() => void} action */
export const entry = (label, picture, action) => pressable("entry", action, icon(picture), label);

/** @param {Pages} go */
export const pageEntries = (go) => [
  entry("Statistics", "chart", go.statistics),
  entry("Achievements", "star", go.achievements),
  entry("Settings", "sliders", go.settings),
  entry("How to Play", "help", go.help),
];

/**
 * The rest scrolls if it must, and Resume stays in reach.
 * @param {RunState} state @param {Pages & Record<"resume" | "newRun" | "title", () => void>} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function menuCard(state, go) {
  const resume = button("Resume", "green", go.resume, "play");
  const gear = state.gear.map(({ title, lines }) =>
    el("p", "gear", el("strong", "", title), lines.join(" · ")),
  );
  return {
    name: "menu",
    title: state.title,
    body: [
      trail(state),
      ...gear,
      el(
        "div",
        "entries",
        ...pageEntries(go),
        entry("New Run", "retry", go.newRun),
        entry("Main Menu", "home", go.title),
      ),
    ],
    actions: [resume],
    focus: resume,
    back: go.resume,
  };
}
