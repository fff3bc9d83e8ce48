import { drawing } from "./icons.js";

/** @param {number} x @param {number} y @param {number} rx @param {number} ry */
const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

/** A flag in its cup, in the theme's colours. */
export const flagEmblem = () =>
  drawing("emblem", 96, [
    { d: oval(48, 78, 42, 15), fill: "#a9744a" },
    { d: oval(48, 73, 42, 15), fill: "var(--green)" },
    { d: oval(42, 73, 12, 5), fill: "#0c2a2a" },
    { d: "M40 9h4.5v66H40z", fill: "#c9854c" },
    { d: "M44 10c13-2 20 10 35 13-12 9-22 8-35 16z", fill: "var(--flag)", class: "waving" },
    { d: oval(42.2, 7, 4.5), fill: "#ffcb30" },
    { d: oval(68, 72, 6.5), fill: "var(--ball)" },
    { d: oval(66, 69.5, 2), fill: "#fff9" },
  ]);

export const trophyEmblem = () =>
  drawing("emblem", 96, [
    {
      d: "M26 20H11c0 18 8 26 20 27M70 20h15c0 18-8 26-20 27",
      fill: "none",
      stroke: "#f2a516",
      "stroke-width": "7",
      "stroke-linejoin": "round",
    },
    { d: "M42 56h12v14l9 7H33l9-7z", fill: "#f2a516" },
    { d: "M23 9h50v21c0 19-11 31-25 31S23 49 23 30z", fill: "#ffcb30" },
    { d: "M29 14h6v17c0 8 2 15 5 21-7-4-11-12-11-22z", fill: "#fff8" },
    { d: "M50 19l4 8 9 1.3-6.5 6.2 1.5 9-8-4.3-8 4.3 1.5-9-6.5-6.2 9-1.3z", fill: "#fff4dc" },
    { d: "M29 76h38l4 14H25z", fill: "#a9744a" },
    { d: "M39 80h18v6H39z", fill: "#ffcb30" },
  ]);

/** Its metal is the CSS variable --metal. */
export const medalEmblem = () =>
  drawing("emblem", 96, [
    { d: "M20 2h22l16 34H38z", fill: "#3b8fe0" },
    { d: "M76 2H54L38 36h20z", fill: "#f0413f" },
    { d: oval(48, 62, 32), fill: "var(--metal)" },
    { d: oval(48, 62, 24), fill: "#0002", stroke: "#fff8", "stroke-width": "2" },
    { d: "M41 46h3l18 8-18 8v15h-3z", fill: "#fff" },
  ]);
