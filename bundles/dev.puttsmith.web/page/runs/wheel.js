import { button, pressable } from "../ui/buttons.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { artifactRow } from "./artifacts.js";
import { figureRow, messageList, trail } from "./card-parts.js";

const WHOLE_TURNS = 4;

/** Less than this share of the wheel has no room for a word. */
const LEAST_LABELLED = 0.06;

/** @param {WheelOffer} offer */
function disc({ slices }) {
  const stops = slices.map(
    ({ from, to, good }) => `var(--${good ? "good" : "bad"}) ${from}turn ${to}turn`,
  );
  const element = el("span", "disc");
  element.style.background = `conic-gradient(${stops.join()})`;
  return element;
}

/**
 * A finished hole, and the ways to spin the wheel with all that is at stake.
 * @param {Record<string, string>} assets @param {RunState} state @param {string[]} messages
 * @param {(choice: string) => void} spin
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function summaryCard(assets, state, messages, spin) {
  const { summary, offers } = state;
  const choices = offers.map((offer) =>
    pressable(
      "offer",
      () => spin(offer.choice),
      disc(offer),
      el("strong", "", offer.label),
      el("span", "odds good", offer.good),
      el("span", "odds bad", offer.bad),
    ),
  );
  const things = new Map(offers.flatMap((offer) => offer.things).map((it) => [it.name, it]));
  return {
    name: "summary",
    title: summary?.headline ?? state.title,
    body: [
      trail(state),
      summary && figureRow([...summary.figures, { label: "Health", value: String(state.health) }]),
      messageList(messages),
      el("h2", "eyebrow", "The Good/Bad wheel"),
      el("div", "offers", ...choices),
      things.size > 0 &&
        el("div", "stakes", ...[...things.values()].map((it) => artifactRow(assets, it))),
    ],
    focus: choices[0],
  };
}

/**
 * The wheel turns to where the rules have already put it.
 * @param {import("../shell.js").Shell} shell @param {WheelSpin} spin @param {() => void} next
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function spinCard({ assets, audio }, spin, next) {
  const wheel = disc(spin.offer);
  for (const { from, to, good } of spin.offer.slices.filter(
    (it) => it.to - it.from >= LEAST_LABELLED,
  )) {
    const label = el("b", "", good ? "GOOD" : "BAD");
    label.style.rotate = `${(from + to) / 2 - 0.25}turn`;
    wheel.append(label);
  }
  wheel.style.setProperty("--landing", `${-WHOLE_TURNS - spin.landing}turn`);
  const verdict = el(
    "div",
    "verdict",
    el("p", spin.good ? "good" : "bad", spin.sentence),
    ...spin.things.map((thing) => artifactRow(assets, thing)),
  );
  verdict.role = "status";
  const onward = button("Next Hole", "green", next, "next");
  wheel.addEventListener("animationend", () => {
    wheel.closest(".card")?.classList.add("stopped");
    audio.play(spin.good ? "reward" : "failure");
    onward.focus();
  });
  const frame = el("div", "wheel", wheel, el("span", "hub", icon("flag")));
  frame.ariaHidden = "true";
  frame.addEventListener("click", () =>
    wheel.getAnimations().forEach((turning) => turning.finish()),
  );
  return { name: "spin", title: spin.offer.label, body: [frame, verdict], actions: [onward] };
}
