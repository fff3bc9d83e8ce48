import { button } from "./buttons.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {{icon: import("./icons.js").IconName, title: string, text: string}} Topic */

/** @type {Topic[]} */
const FIRST = [
  {
    icon: "drag",
    title: "Drag & release",
    text: "Pull back from anywhere. The farther, the harder.",
  },
  {
    icon: "dots",
    title: "Ghost line",
    text: "The dots show where the ball will go, bounces and all.",
  },
];

/** @type {Topic} */
const LAST = {
  icon: "keys",
  title: "Keyboard",
  text: "Arrows or WASD set aim and power; Shift aims finely. Space or Enter shoots, Q and E turn the camera, and Esc pauses.",
};

/**
 * How to putt, with a game's own topics in between.
 * @param {Topic[]} topics @param {() => void} back
 * @returns {import("./card-dialog.js").Card}
 */
export function helpCard(topics, back) {
  const items = [...FIRST, ...topics, LAST].map((topic) =>
    el(
      "li",
      "",
      el("span", `badge ${topic.icon}`, icon(topic.icon)),
      el("p", "", el("strong", "", topic.title), topic.text),
    ),
  );
  const done = button("Got it", "green", back);
  const body = [el("ul", "topics", ...items)];
  return { name: "help", title: "How to Play", body, actions: [done], focus: done, back };
}
