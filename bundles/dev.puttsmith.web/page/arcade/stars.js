import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export const MOST_STARS = 3;

/** @param {number} earned */
export function starRow(earned) {
  const stars = Array.from({ length: MOST_STARS }, (_, i) =>
    icon("star", i < earned ? "earned" : ""),
  );
  const row = el("span", "stars", ...stars);
  row.role = "img";
  row.ariaLabel = `${earned} of ${MOST_STARS} stars`;
  return row;
}
