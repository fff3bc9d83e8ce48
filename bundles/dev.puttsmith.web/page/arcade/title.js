import { button, muteButton, roundButton } from "../ui/buttons.js";
import { counted, el } from "../ui/dom.js";
import { flagEmblem } from "../ui/emblems.js";
import { notices } from "../ui/notices.js";
import { featuresOf } from "./features.js";

const MOST_NAMED = 4;

/** @param {GameSummary} summary */
function subtitleOf(summary) {
  const { holes } = summary;
  const plurals = featuresOf(summary).flatMap(({ plural }) => plural ?? []);
  const list = new Intl.ListFormat("en-GB").format(plurals.slice(0, MOST_NAMED));
  const opening = list && `${list[0].toUpperCase()}${list.slice(1)}. `;
  const them = holes.length === 1 ? "it" : "them all";
  return `${opening}${counted(holes.length, "hole")}. Can you par ${them}?`;
}

/**
 * @param {import("../shell.js").Shell} shell
 * @param {{home: () => void, play: () => void, help: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function titleCard({ summary, audio, store }, go) {
  const play = button("Play", "green", go.play, "play");
  return {
    name: "title",
    emblem: flagEmblem(),
    title: summary.title,
    body: [el("p", "", summary.theme.subtitle || subtitleOf(summary)), notices(store.warning())],
    actions: [play, button("How to Play", "blue", go.help)],
    left: roundButton("Level Select", "home", go.home),
    right: el("nav", "", muteButton(audio), roundButton("Help", "help", go.help)),
    focus: play,
  };
}
