import { el } from "./dom.js";

const SCRAPS = 36;

/** Scraps of paper that fall once over the whole window. */
export function confetti() {
  const scraps = Array.from({ length: SCRAPS }, (_, i) => {
    const scrap = el("i", "");
    scrap.style.left = `${(100 * i) / SCRAPS}%`;
    scrap.style.background = `hsl(${i * 67} 90% 62%)`;
    scrap.style.animationDelay = `${1.6 * Math.random()}s`;
    scrap.style.animationDuration = `${2 + 1.5 * Math.random()}s`;
    return scrap;
  });
  return el("div", "confetti", ...scraps);
}
