import { button, muteButton } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { flagEmblem } from "../ui/emblems.js";
import { notices } from "../ui/notices.js";
import { pageEntries } from "./menu.js";

const SUBTITLE = "Every shot costs health, and no two runs are alike.";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {RunState | undefined} underWay
 * @param {(string | undefined)[]} warnings about what is saved
 * @param {import("./menu.js").Pages & Record<"resume" | "newRun" | "practice", () => void>} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function titleCard({ summary, audio, store }, underWay, warnings, go) {
  const starts = [
    ...(underWay ? [button("Continue", "green", go.resume, "play")] : []),
    button("New Run", underWay ? "orange" : "green", go.newRun, underWay ? undefined : "play"),
    ...(summary.holes.length > 0 ? [button("Practice", "blue", go.practice)] : []),
  ];
  const standing =
    underWay && `${underWay.title} · Hole ${underWay.number} · ${underWay.health} health`;
  return {
    name: "title runs",
    emblem: flagEmblem(),
    title: summary.title,
    body: [
      el("p", "", summary.theme.subtitle || SUBTITLE),
      notices(store.warning(), ...warnings),
      standing && el("p", "eyebrow", standing),
      el("div", "starts", ...starts),
      el("div", "entries", ...pageEntries(go)),
    ],
    right: muteButton(audio),
    focus: starts[0],
  };
}
