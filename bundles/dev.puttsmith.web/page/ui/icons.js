/** Outlines on a grid of 24. */
const ICONS = {
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4V15h4v4.5h4V10",
  help: "M8.3 8.8a3.7 3.7 0 1 1 5.6 3.2c-1.3.8-1.9 1.4-1.9 2.8M12 19v.1",
  pause: "M8 5.5v13h1v-13zM15 5.5v13h1v-13z",
  play: "M8 5.5v13L18.5 12z",
  retry: "M5.5 13.5a6.7 6.7 0 1 0 1.7-5.7L5 10M4.5 5v5.5H10",
  turn: "M7 7.3C4.6 8.2 3 9.5 3 11c0 2.8 4 5 9 5h2M11.5 12.5 15 16l-3.5 3.5M18.5 14.4c1.5-.9 2.5-2.1 2.5-3.4 0-2.8-4-5-9-5",
  next: "M5 12h14M13 6l6 6-6 6",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  grid: "M5 5h4.5v4.5H5zM14.5 5H19v4.5h-4.5zM5 14.5h4.5V19H5zM14.5 14.5H19V19h-4.5z",
  sound: "M3.5 10v4h3l4.5 4V6l-4.5 4zM15 9.5a3.5 3.5 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11",
  muted: "M3.5 10v4h3l4.5 4V6l-4.5 4zM16 9.5l5 5M21 9.5l-5 5",
  star: "M12 3l2.8 5.8 6.3.8-4.6 4.4 1.1 6.3-5.6-3.1-5.6 3.1 1.1-6.3L2.9 9.6l6.3-.8z",
  drag: "M18 6 8 16M7 10.5V17h6.5",
  dots: "M4 19v.1M6.5 13.5v.1M10.5 9v.1M15.5 6.3v.1M21 5.5v.1",
  bumper: "M5 9c0-4.5 14-4.5 14 0S5 13.5 5 9v6c0 4.5 14 4.5 14 0V9",
  ramp: "M3 18h13v-7zM18 7.5l3-2",
  water: "M3 9q2.25-3 4.5 0T12 9t4.5 0T21 9M3 16q2.25-3 4.5 0T12 16t4.5 0T21 16",
  sand: "M3 18q9-11 18 0zM7 7v.1M13 5.5v.1M18 8v.1",
  gate: "M5 15h14v3H5zM5 8h14M8 5 5 8l3 3M16 5l3 3-3 3",
  portal: "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8 8 0 0 1-16 0",
  bolt: "M13.5 3 6 13.5h5L10.5 21 18 10.5h-5z",
  heart: "M12 19.5 5 12.4a4.4 4.4 0 0 1 7-5.2 4.4 4.4 0 0 1 7 5.2z",
  flag: "M7 20V4l11 4.5L7 13",
  crown: "M5 18h14l1.5-10-5 3.5L12 5.5l-3.5 6-5-3.5z",
  die: "M4.5 4.5h15v15h-15zM9 9v.1M15 15v.1M15 9v.1M9 15v.1",
  lock: "M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M5 6.5h14M5 12h14M5 17.5h14",
  plus: "M5.5 12h13M12 5.5v13",
  minus: "M5.5 12h13",
  map: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
  centre: "M12 6a6 6 0 1 0 .01 0M12 2.5V6M12 18v3.5M2.5 12H6M18 12h3.5M12 12v.1",
  chart: "M6 19v-6M12 19V5M18 19V9.5",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  keys: "M3 7h18v11H3zM8 14.5h8M7.5 10.7v.1M12 10.7v.1M16.5 10.7v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * A picture made of paths.
 * @param {string} classes
 * @param {number} size of its square grid
 * @param {Record<string, string>[]} paths the attributes of each
 */
export function drawing(classes, size, paths) {
  const svg = svgElement("svg", { class: classes, viewBox: `0 0 ${size} ${size}` });
  svg.ariaHidden = "true";
  svg.append(...paths.map((path) => svgElement("path", path)));
  return svg;
}

/** @param {IconName} name */
export function icon(name, classes = "") {
  return drawing(`icon ${classes}`, 24, [{ d: ICONS[name] }]);
}

/** @param {string} tag @param {Record<string, string>} attributes */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
