/** @typedef {Node | string | false | undefined} Content what is false or undefined is left out */

/**
 * Makes an element. Strings become text and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} classes @param {...Content} content
 */
export function el(tag, classes, ...content) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...content.filter((item) => item !== false && item !== undefined));
  return element;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
