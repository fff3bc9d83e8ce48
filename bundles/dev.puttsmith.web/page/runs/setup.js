import { button, pressable, roundButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { effectList } from "./artifacts.js";

/** @type {[Slot, string][]} */
const SLOTS = [
  ["run", "Run"],
  ["golfer", "Golfer"],
  ["club", "Club"],
];

/**
 * A row of choices, and below it a summary of the one that is chosen.
 * @param {string} heading @param {Choice[]} choices @param {(name: string) => void} choose
 */
function chooser(heading, choices, choose) {
  const about = el("div", "about");
  const options = choices.map(({ name, title, lock }) => {
    const option = pressable(
      "option",
      () => choose(name),
      el("strong", "", title),
      lock && el("small", "", icon("lock"), lock),
    );
    option.disabled = Boolean(lock);
    return option;
  });
  return {
    element: el(
      "section",
      "chooser",
      el("h2", "eyebrow", heading),
      el("div", "options", ...options),
      about,
    ),
    /** @param {string} chosen */
    show(chosen) {
      choices.forEach(({ name, description, lines }, i) => {
        options[i].ariaPressed = String(name === chosen);
        if (name === chosen) about.replaceChildren(el("p", "", description), effectList(lines));
      });
    },
  };
}

/**
 * @param {Record<Slot, Choice[]>} choices @param {Picks} picks to begin with
 * @param {{random: () => Partial<Picks>, start: (picks: Picks) => void, cancel: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function setupCard(choices, picks, go) {
  const rows = SLOTS.filter(([slot]) => choices[slot].length > 0).map(([slot, heading]) => ({
    slot,
    ...chooser(heading, choices[slot], (name) => change({ [slot]: name })),
  }));
  /** @param {Partial<Picks>} some */
  function change(some) {
    picks = { ...picks, ...some };
    rows.forEach((row) => row.show(picks[row.slot]));
  }
  change({});
  const start = button("Start", "green", () => go.start(picks), "play");
  return {
    name: "setup",
    title: "New Run",
    body: rows.map((row) => row.element),
    actions: [button("Cancel", "blue", go.cancel), start],
    right:
      rows.length > 1 ? roundButton("Random loadout", "die", () => change(go.random())) : undefined,
    focus: start,
    back: go.cancel,
  };
}

/**
 * @param {RunState} state of the run under way @param {{yes: () => void, no: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function replaceCard({ title, number }, go) {
  const no = button("Keep It", "green", go.no);
  return {
    name: "details",
    title: "Give Up This Run?",
    body: [
      el("p", "", `You are on hole ${number} of ${title}. Starting a new run counts it as failed.`),
    ],
    actions: [button("Give Up", "orange", go.yes), no],
    focus: no,
    back: go.no,
  };
}
