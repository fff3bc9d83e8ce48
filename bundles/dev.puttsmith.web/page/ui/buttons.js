import { el } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */

/**
 * Anything that can be pressed.
 * @param {string} classes @param {() => void} action @param {...import("./dom.js").Content} content
 */
export function pressable(classes, action, ...content) {
  const element = el("button", classes, ...content);
  element.addEventListener("click", (event) => {
    // After a click or a tap, Space must shoot and not press the button again.
    if (event.detail > 0) element.blur();
    action();
  });
  return element;
}

/**
 * @param {string} label @param {"green" | "blue" | "orange"} colour @param {() => void} action
 * @param {IconName} [picture]
 */
export function button(label, colour, action, picture) {
  return pressable(`button ${colour}`, action, picture && icon(picture), label);
}

/** @param {string} label @param {IconName} picture @param {() => void} action */
export function roundButton(label, picture, action) {
  const element = pressable("round", action, icon(picture));
  element.ariaLabel = element.title = label;
  return element;
}

/** All of these on the page show the same. @param {import("../audio/audio-player.js").AudioPlayer} audio */
export function muteButton(audio) {
  const element = roundButton("Mute", "sound", () => {
    audio.toggleMute();
    document.querySelectorAll(".mute").forEach(refresh);
  });
  /** @param {Element} each */
  function refresh(each) {
    each.ariaPressed = String(audio.muted);
    each.replaceChildren(icon(audio.muted ? "muted" : "sound"));
  }
  element.classList.add("mute");
  refresh(element);
  return element;
}

/** @param {import("../scene/camera.js").Camera} camera */
export const turnButton = (camera) =>
  roundButton("Turn the camera", "turn", () => camera.turnBy(1));
