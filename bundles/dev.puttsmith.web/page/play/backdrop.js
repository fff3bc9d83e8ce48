import { reducedMotion } from "../scene/camera.js";

/**
 * Shows a hole behind a menu, from a low camera that drifts to and fro.
 * @param {import("../scene/scene-view.js").SceneView} sceneView
 * @param {HolePlayApi} holeApi
 */
export function showBackdrop(sceneView, holeApi) {
  let time = 0;
  sceneView.show({
    scenery: holeApi.scenery(),
    frame(seconds) {
      time += seconds;
      // On a slow machine the menu matters more than the drift.
      if (reducedMotion.matches || sceneView.frameLoop.isSlow()) sceneView.pause();
      const tall = innerHeight > innerWidth;
      sceneView.camera.jumpTo({
        yaw: 24 * Math.cos(time / 7),
        pitch: tall ? 48 : 30,
        zoom: tall ? 0.95 : 1.3,
      });
      holeApi.advance(seconds);
      return holeApi.props(0, false);
    },
  });
}
