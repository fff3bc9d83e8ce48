/** @param {Theme} theme @param {string[]} names */
function setColours(theme, names) {
  for (const name of names) {
    const hex = theme.colours[name].toString(16).padStart(6, "0");
    document.documentElement.style.setProperty(`--${name}`, `#${hex}`);
  }
}

/**
 * Gives the cards a theme's colours, with text that can be read on them.
 * @param {Theme} theme
 */
export function applyTheme(theme) {
  setColours(theme, Object.keys(theme.colours));
  const { card } = theme.colours;
  const brightness = 0.3 * (card >> 16) + 0.59 * ((card >> 8) & 255) + 0.11 * (card & 255);
  document.documentElement.classList.toggle("dark-cards", brightness < 128);
}

/** @param {Theme} theme */
export function paintSky(theme) {
  setColours(theme, ["sky", "horizon"]);
}
