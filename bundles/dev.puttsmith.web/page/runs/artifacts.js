import { button } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @type {Record<string, import("../ui/icons.js").IconName>} By the effect that it shows. */
const ICONS = {
  health: "heart",
  heal: "heart",
  pickups: "heart",
  revive: "retry",
  penalty: "water",
  freeShots: "play",
  luck: "die",
  cup: "flag",
  capture: "centre",
  bounce: "bumper",
  power: "bolt",
  friction: "next",
  sand: "sand",
  guide: "dots",
};

/** @param {string[]} effects */
const iconOf = (effects) => effects.map((effect) => ICONS[effect]).find(Boolean) ?? "star";

/** Its place among the game's artifacts that have the same badge, from 1. @param {Artifact} artifact */
function rankOf({ name, bad, effects }) {
  const alike = (window.puttsmith.course.rulebook?.artifacts ?? []).filter(
    (other) => other.consequence === bad && iconOf(Object.keys(other.dials)) === iconOf(effects),
  );
  return alike.findIndex((other) => other.name === name) + 1;
}

/**
 * The designer's picture, or else a badge that shows what the artifact changes.
 * @param {Record<string, string>} assets @param {Artifact} artifact
 */
export function artifactBadge(assets, artifact) {
  const { bad, effects, picture } = artifact;
  const ours = icon(iconOf(effects));
  const badge = el("span", bad ? "artifact bad" : "artifact", ours);
  if (!picture && rankOf(artifact) > 1) badge.dataset.rank = String(rankOf(artifact));
  if (picture && assets[picture]) {
    const image = el("img", "");
    image.alt = "";
    image.addEventListener("load", () => ours.replaceWith(image));
    image.src = assets[picture];
  }
  return badge;
}

/** @param {string[]} lines */
export const effectList = (lines) =>
  el("ul", "effects", ...lines.map((line) => el("li", "", line)));

/** A badge with its name and effects beside it. @param {Record<string, string>} assets @param {Artifact} artifact */
export function artifactRow(assets, artifact) {
  const words = el("span", "", el("strong", "", artifact.title), artifact.lines.join(" · "));
  return el("span", "artifact-row", artifactBadge(assets, artifact), words);
}

/**
 * @param {Record<string, string>} assets @param {Artifact} artifact @param {() => void} back
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function artifactCard(assets, artifact, back) {
  const close = button("Close", "green", back);
  return {
    name: "details",
    emblem: artifactBadge(assets, artifact),
    title: artifact.title,
    body: [
      el("p", "eyebrow", artifact.bad ? "Consequence" : "Artifact"),
      artifact.description !== "" && el("p", "", artifact.description),
      effectList(artifact.lines),
    ],
    actions: [close],
    focus: close,
    back,
  };
}
