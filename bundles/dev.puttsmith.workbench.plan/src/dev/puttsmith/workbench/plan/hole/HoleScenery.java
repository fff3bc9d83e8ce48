package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.SlopeOperations;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.ThumbnailPainter;
import java.util.List;

/**
 * What is worked out from a hole's land, which is too slow to do at each move of the mouse.
 *
 * @param extent the rectangle that a fitted view shows
 */
record HoleScenery(
    LandArtwork garden,
    LandArtwork ground,
    List<PlanElement.LandmarkElement> landmarks,
    Bounds extent) {
  static HoleScenery of(Hole hole) {
    Fairway fairway = hole.fairway();
    return new HoleScenery(
        LandArtwork.gardenOf(hole),
        LandArtwork.groundOf(hole, fairway),
        LandElement.allOf(hole.land()).stream()
            .map(each -> new PlanElement.LandmarkElement(each, outlinesOf(each, hole, fairway)))
            .toList(),
        ThumbnailPainter.extentOf(hole, fairway));
  }

  private static List<List<Point>> outlinesOf(LandElement landmark, Hole hole, Fairway fairway) {
    int index = landmark.index();
    return switch (landmark.kind()) {
      case FEATURE -> List.of();
      case SLOPE -> List.of(SlopeOperations.areaOf(hole.land().slopes().get(index)).outline());
      case SECTION ->
          outlinesOf(List.of(fairway.lanes().get(index).sections().get(landmark.section())));
      case LANE -> outlinesOf(fairway.lanes().get(index).sections());
    };
  }

  private static List<List<Point>> outlinesOf(List<LaidSection> sections) {
    return sections.stream()
        .flatMap(section -> section.ribbons().stream())
        .map(LaneRibbon::outline)
        .toList();
  }
}
