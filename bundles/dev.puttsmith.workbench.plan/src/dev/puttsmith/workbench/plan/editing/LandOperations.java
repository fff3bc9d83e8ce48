package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.Optional;

/** Changes to a hole's lanes, slopes and features. */
public record LandOperations(Hole hole) {
  /** The width of a lane that is begun on a map, in tiles. */
  private static final double ON_MAP = 1;

  /** The devices on a lane go with their sections. */
  public Hole with(int index, Lane lane) {
    Hole changed = withLanes(ListCopies.with(lanes(), index, lane));
    return index < lanes().size()
        ? changed.withDevices(new LaneDeviceMover(hole, lanes().get(index), lane).devices())
        : changed;
  }

  public Hole with(int index, Slope slope) {
    return withSlopes(ListCopies.with(hole.land().slopes(), index, slope));
  }

  public Hole with(int index, Feature feature) {
    return withFeatures(ListCopies.with(hole.land().features(), index, feature));
  }

  public Hole with(LandElement landmark, Section section) {
    Lane lane = lanes().get(landmark.index());
    return with(
        landmark.index(),
        LaneOperations.with(lane, ListCopies.with(lane.sections(), landmark.section(), section)));
  }

  /**
   * Adds a section after the chosen one, or first in the chosen lane, or else last in the first
   * lane. The green with the cup stays last.
   */
  public EditDraft adding(SectionKind kind, PlanSelection choice) {
    Optional<LandElement> chosen = choice.landmark().filter(LandElement::onLane);
    int index = chosen.map(LandElement::index).orElse(0);
    Lane lane = lanes().get(index);
    int last = lane.sections().size() - (lane.endsInGreen() ? 1 : 0);
    int place =
        Math.min(
            last,
            chosen
                .map(at -> at.kind() == LandElement.Kind.LANE ? 0 : at.section() + 1)
                .orElse(last));
    Lane longer =
        LaneOperations.with(lane, ListCopies.inserted(lane.sections(), place, Section.of(kind)));
    LandElement added = LandElement.ofSection(index, place);
    return EditDraft.of(
            "Add " + kind.keyword(),
            new LandOperations(with(index, longer)).fitting(added, Section.of(kind), hole))
        .withSelection(PlanSelection.of(added));
  }

  /** With a section turned into one of another kind. */
  public Hole with(LandElement landmark, SectionKind kind) {
    Section section = laid(landmark).section();
    return kind == section.kind()
        ? hole
        : fitting(landmark, LaneOperations.as(kind, section), hole);
  }

  private Hole fitting(LandElement landmark, Section section, Hole before) {
    return with(
        landmark,
        SectionSizer.fitted(
            section, laid(landmark).start().width(), each -> with(landmark, each), before));
  }

  /** Begins a lane in the middle of the chosen section, or at the chosen cells. */
  public Optional<EditDraft> branching(PlanSelection choice) {
    return choice
        .landmark()
        .filter(landmark -> landmark.kind() == LandElement.Kind.SECTION)
        .map(
            section ->
                LaidLane.of(lanes().get(section.index()))
                    .stationAt(laid(section).start().along() + laid(section).length() / 2))
        .map(LaneOperations::branchingAt)
        .or(() -> choice.area().map(area -> laneAt(area.corner())))
        .map(
            lane ->
                EditDraft.of("Add lane", with(lanes().size(), lane))
                    .withSelection(PlanSelection.of(LandElement.ofSection(lanes().size(), 0))));
  }

  /** A lane goes with its only section. Empty if that would leave nothing to draw on. */
  Optional<EditDraft> deleting(LandElement landmark, String label) {
    int index = landmark.index();
    if (landmark.kind() == LandElement.Kind.SECTION && lanes().get(index).sections().size() > 1) {
      Lane lane = lanes().get(index);
      Hole shorter =
          with(
              index,
              LaneOperations.with(lane, ListCopies.without(lane.sections(), landmark.section())));
      return Optional.of(
          EditDraft.of(label, shorter)
              .withSelection(
                  PlanSelection.of(
                      LandElement.ofSection(index, Math.max(0, landmark.section() - 1)))));
    }
    Hole left =
        switch (landmark.kind()) {
          case FEATURE -> withFeatures(ListCopies.without(hole.land().features(), index));
          case SLOPE -> withSlopes(ListCopies.without(hole.land().slopes(), index));
          case LANE, SECTION -> withLanes(ListCopies.without(lanes(), index));
        };
    return Optional.of(EditDraft.of(label, left).withSelection(PlanSelection.NOTHING))
        .filter(any -> left.map().height() > 0 || !left.land().lanes().isEmpty());
  }

  EditDraft mirroring(LandElement section) {
    return EditDraft.of("Mirror section", with(section, laid(section).section().mirrored()));
  }

  /** The land as it lies when the map is cut or grown to a frame. */
  Land framed(CellArea frame) {
    List<Slope> slopes =
        hole.land().slopes().stream()
            .flatMap(slope -> SlopeOperations.within(slope, frame).stream())
            .toList();
    return shifted(withSlopes(slopes).land(), -frame.left(), -frame.top());
  }

  static Land shifted(Land land, int across, int down) {
    return new Land(
        land.lanes().stream()
            .map(lane -> LaneOperations.at(lane, GestureNumbers.tidy(lane.at().plus(across, down))))
            .toList(),
        land.slopes().stream().map(slope -> SlopeOperations.shifted(slope, across, down)).toList(),
        land.features().stream().map(feature -> shifted(feature, across, down)).toList());
  }

  /** The land as it lies when the whole map is turned. */
  Land turned(Orientation orientation) {
    TileMap map = hole.map();
    return new Land(
        lanes().stream()
            .map(lane -> lane.turned(orientation, map))
            .map(lane -> LaneOperations.at(lane, GestureNumbers.tidy(lane.at())))
            .toList(),
        hole.land().slopes().stream()
            .map(slope -> SlopeOperations.tidy(slope.turned(orientation, map)))
            .toList(),
        hole.land().features().stream().map(feature -> turned(feature, orientation)).toList());
  }

  private Feature turned(Feature feature, Orientation orientation) {
    Feature moved =
        feature.withPoints(
            feature.points().stream()
                .map(at -> GestureNumbers.tidy(orientation.of(at, hole.map())))
                .toList());
    return feature.kind().dials().contains(Feature.ANGLE)
        ? moved.with(
            Feature.ANGLE,
            GestureNumbers.degrees(orientation.ofBearing(feature.get(Feature.ANGLE))))
        : moved;
  }

  private Lane laneAt(Cell cell) {
    Point at = PlanPointer.on(cell).place();
    double level = GestureNumbers.nearest(0.001, hole.land().planeAt(cell).heightAt(at));
    Dials dials = Dials.NONE.with(LaneDials.WIDTH, ON_MAP);
    return new Lane(
        "",
        at,
        level == 0 ? dials : dials.with(LaneDials.LEVEL, level),
        List.of(Section.of(SectionKind.STRAIGHT)));
  }

  public LaidSection laid(LandElement section) {
    return LaidLane.of(lanes().get(section.index())).sections().get(section.section());
  }

  private List<Lane> lanes() {
    return hole.land().lanes();
  }

  private Hole withLanes(List<Lane> lanes) {
    return hole.withLand(new Land(lanes, hole.land().slopes(), hole.land().features()));
  }

  private Hole withSlopes(List<Slope> slopes) {
    return hole.withLand(new Land(lanes(), slopes, hole.land().features()));
  }

  private Hole withFeatures(List<Feature> features) {
    return hole.withLand(new Land(lanes(), hole.land().slopes(), features));
  }

  public static Feature shifted(Feature feature, double across, double down) {
    return feature.withPoints(
        feature.points().stream().map(at -> GestureNumbers.tidy(at.plus(across, down))).toList());
  }
}
