/** @param {Theme} theme @param {string[]} paints */
function paint(theme, paints) {
  for (const name of paints) {
    const hex = theme.colours[name].toString(16).padStart(6, "0");
    document.documentElement.style.setProperty(`--${name}`, `#${hex}`);
  }
}

/**
 * Gives the cards a theme's colours, with text that can be read on them.
 * @param {Theme} theme
 */
export function applyTheme(theme) {
  paint(theme, Object.keys(theme.colours));
  const { card } = theme.colours;
  const brightness = 0.3 * (card >> 16) + 0.59 * ((card >> 8) & 255) + 0.11 * (card & 255);
  document.documentElement.classList.toggle("dark-cards", brightness < 128);
}

/** @param {Theme} theme */
export function paintSky(theme) {
  paint(theme, ["sky", "horizon"]);
}
