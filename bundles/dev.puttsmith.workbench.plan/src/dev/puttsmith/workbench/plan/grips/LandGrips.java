package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The grips of a hole's lanes, sections, slopes and features. */
public final class LandGrips {
  private LandGrips() {}

  /** A lane's first section has those of its start too. */
  public static List<Grip<Hole>> of(LandElement landmark, Hole hole) {
    LandOperations changes = new LandOperations(hole);
    Land land = hole.land();
    int index = landmark.index();
    return switch (landmark.kind()) {
      case FEATURE ->
          within(FeatureGrips.grips(land.features().get(index)), each -> changes.with(index, each));
      case SLOPE ->
          within(
              SlopeGrips.grips(land.slopes().get(index), hole.map()),
              slope -> changes.with(index, slope));
      case LANE ->
          within(LaneGrips.grips(land.lanes().get(index)), lane -> changes.with(index, lane));
      case SECTION ->
          Stream.concat(
                  new SectionGrips(changes.laid(landmark))
                      .all().stream()
                          .map(grip -> grip.mapped(each -> changes.with(landmark, each))),
                  landmark.section() == 0
                      ? of(LandElement.ofLane(index), hole).stream()
                      : Stream.empty())
              .toList();
    };
  }

  /** The one that a press on the thing itself takes. A section stays where its lane lays it. */
  public static Optional<Grip<Hole>> bodyGrip(LandElement landmark, Hole hole, Point press) {
    return switch (landmark.kind()) {
      case FEATURE ->
          Optional.of(
              FeatureGrips.bodyGrip(hole.land().features().get(landmark.index()), press)
                  .mapped(feature -> new LandOperations(hole).with(landmark.index(), feature)));
      case SLOPE, LANE -> Optional.of(of(landmark, hole).get(0));
      case SECTION -> Optional.empty();
    };
  }

  private static <T> List<Grip<Hole>> within(List<Grip<T>> grips, Function<T, Hole> whole) {
    return grips.stream().map(grip -> grip.mapped(whole)).toList();
  }
}
