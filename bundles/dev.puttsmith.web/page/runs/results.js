import { button } from "../ui/buttons.js";
import { confetti } from "../ui/confetti.js";
import { el } from "../ui/dom.js";
import { trophyEmblem } from "../ui/emblems.js";
import { icon } from "../ui/icons.js";
import { figureRow, messageList, trail } from "./card-parts.js";

/**
 * @param {RunState} state @param {{again: () => void, menu: () => void}} go
 * @returns {import("../ui/card-dialog.js").Card}
 */
export function resultsCard(state, go) {
  const { won, headline, sentence, figures, rewards } = state.result;
  const again = button("New Run", "green", go.again, "retry");
  return {
    name: "outcome",
    emblem: won ? trophyEmblem() : el("span", "artifact bad", icon("heart")),
    title: headline,
    body: [
      el("p", "", sentence),
      trail(state),
      figureRow(figures),
      messageList(rewards),
      won && confetti(),
    ],
    actions: [button("Menu", "blue", go.menu, "home"), again],
    focus: again,
    back: go.menu,
  };
}
