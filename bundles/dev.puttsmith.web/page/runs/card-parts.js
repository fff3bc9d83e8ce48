import { el } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { icon } from "../ui/icons.js";

/** @param {SummaryRow[]} list */
export const figureRow = (list) =>
  figures(Object.fromEntries(list.map(({ label, value }) => [label, value])));

/** What was unlocked or achieved, if anything. @param {string[]} lines */
export const messageList = (lines) =>
  lines.length > 0 &&
  el("ul", "messages", ...lines.map((line) => el("li", "", icon("star", "earned"), line)));

/** The holes of a run in a row, with its bosses marked. @param {RunState} state */
export function trail({ holes, number, bosses, summary }) {
  const stops = Array.from({ length: holes }, (_, i) => {
    const done = i + 1 < number || (i + 1 === number && summary);
    const boss = bosses.includes(i + 1);
    return el("i", done ? "done" : i + 1 === number ? "here" : "", boss && icon("crown"));
  });
  const row = el("div", "trail", ...stops);
  row.role = "img";
  row.ariaLabel = `Hole ${number} of ${holes}`;
  return row;
}
