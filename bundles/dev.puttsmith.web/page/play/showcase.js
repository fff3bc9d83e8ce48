import { calm } from "../stage/camera.js";

/**
 * Shows a hole behind a menu, from a low camera that drifts to and fro.
 * @param {import("../stage/stage.js").Stage} stage
 * @param {Green} green
 */
export function showcase(stage, green) {
  let time = 0;
  stage.show({
    scenery: green.scenery(),
    frame(seconds) {
      time += seconds;
      // On a slow machine the menu matters more than the drift.
      if (calm.matches || stage.pace.strained()) stage.hold();
      const tall = innerHeight > innerWidth;
      stage.camera.jumpTo({
        yaw: 24 * Math.cos(time / 7),
        pitch: tall ? 48 : 30,
        zoom: tall ? 0.95 : 1.3,
      });
      return green.props(time, 0);
    },
  });
}
