package dev.puttsmith.render;

import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.PosedMesh;
import java.util.List;

/**
 * One picture to draw.
 *
 * @param model casts the shadows
 * @param props all that is seen, the model's own included
 * @param time the clock, for the ripples
 * @param overlays laid over the picture in this order, and measured as the view is
 */
public record RenderFrame(
    HoleModel model,
    List<PosedMesh> props,
    CameraView view,
    double time,
    List<ScreenOverlay> overlays) {}
