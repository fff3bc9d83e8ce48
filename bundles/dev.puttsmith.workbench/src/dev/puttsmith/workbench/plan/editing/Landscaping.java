package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.session.Landmark;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Changes to a hole's lanes, slopes and features. */
public record Landscaping(Hole hole) {
  /** The width of a lane that is begun on a map, in tiles. */
  private static final double ON_MAP = 1;

  /** The devices on a lane go with their sections. */
  public Hole with(int index, Lane lane) {
    Hole changed = withLanes(Lists.with(lanes(), index, lane));
    return index < lanes().size()
        ? changed.withDevices(new LaneChange(hole, lanes().get(index), lane).devices())
        : changed;
  }

  public Hole with(int index, Slope slope) {
    return withSlopes(Lists.with(hole.land().slopes(), index, slope));
  }

  public Hole with(int index, Feature feature) {
    return withFeatures(Lists.with(hole.land().features(), index, feature));
  }

  public Hole with(Landmark landmark, Section section) {
    Lane lane = lanes().get(landmark.index());
    return with(
        landmark.index(),
        Lanes.with(lane, Lists.with(lane.sections(), landmark.section(), section)));
  }

  /** A lane's first section has the pegs of its start too. */
  public List<Peg<Hole>> pegs(Landmark landmark) {
    int index = landmark.index();
    return switch (landmark.kind()) {
      case FEATURE ->
          within(Features.pegs(hole.land().features().get(index)), feature -> with(index, feature));
      case SLOPE ->
          within(
              Slopes.pegs(hole.land().slopes().get(index), hole.map()),
              slope -> with(index, slope));
      case LANE -> within(Lanes.pegs(lanes().get(index)), lane -> with(index, lane));
      case SECTION ->
          Stream.concat(
                  within(new SectionPegs(laid(landmark)).all(), section -> with(landmark, section))
                      .stream(),
                  landmark.section() == 0 ? pegs(Landmark.ofLane(index)).stream() : Stream.empty())
              .toList();
    };
  }

  /** A press on the thing itself selects it, and a drag moves it unless it is a section. */
  public Gesture taking(Landmark landmark, Pointer press) {
    int index = landmark.index();
    return switch (landmark.kind()) {
      case FEATURE ->
          pulling(
              landmark,
              Features.body(hole.land().features().get(index), press.place())
                  .within(feature -> with(index, feature)),
              press);
      case SLOPE, LANE -> pulling(landmark, pegs(landmark).get(0), press);
      case SECTION -> pointer -> Draft.of("Select", hole).choosing(Choice.of(landmark));
    };
  }

  public Gesture pulling(Landmark landmark, Peg<Hole> peg, Pointer press) {
    return pointer ->
        peg.pulled(press, pointer)
            .map(pulled -> Draft.of(peg.label(), pulled.thing()).noting(pulled.note()))
            .orElse(Draft.of("Select", hole))
            .choosing(Choice.of(landmark));
  }

  /**
   * Adds a section after the chosen one, or first in the chosen lane, or else last in the first
   * lane. The green with the cup stays last.
   */
  public Draft adding(Section.Kind kind, Choice choice) {
    Optional<Landmark> chosen = choice.landmark().filter(Landmark::onLane);
    int index = chosen.map(Landmark::index).orElse(0);
    Lane lane = lanes().get(index);
    int last = lane.sections().size() - (lane.endsInGreen() ? 1 : 0);
    int place =
        Math.min(
            last,
            chosen.map(at -> at.kind() == Landmark.Kind.LANE ? 0 : at.section() + 1).orElse(last));
    Lane longer = Lanes.with(lane, Lists.inserted(lane.sections(), place, Section.of(kind)));
    Landmark added = Landmark.ofSection(index, place);
    return Draft.of(
            "Add " + kind.keyword(),
            new Landscaping(with(index, longer)).fitting(added, Section.of(kind), hole))
        .choosing(Choice.of(added));
  }

  /** With a section turned into one of another kind. */
  public Hole with(Landmark landmark, Section.Kind kind) {
    Section section = laid(landmark).section();
    return kind == section.kind() ? hole : fitting(landmark, Lanes.as(kind, section), hole);
  }

  private Hole fitting(Landmark landmark, Section section, Hole before) {
    return with(
        landmark,
        SectionSizes.fitted(
            section, laid(landmark).start().width(), each -> with(landmark, each), before));
  }

  /** Begins a lane in the middle of the chosen section, or at the chosen cells. */
  public Optional<Draft> branching(Choice choice) {
    return choice
        .landmark()
        .filter(landmark -> landmark.kind() == Landmark.Kind.SECTION)
        .map(
            section ->
                LaidLane.of(lanes().get(section.index()))
                    .stationAt(laid(section).start().along() + laid(section).length() / 2))
        .map(Lanes::branchingAt)
        .or(() -> choice.area().map(area -> laneAt(area.corner())))
        .map(
            lane ->
                Draft.of("Add lane", with(lanes().size(), lane))
                    .choosing(Choice.of(Landmark.ofSection(lanes().size(), 0))));
  }

  /** A lane goes with its only section. Empty if that would leave nothing to draw on. */
  Optional<Draft> deleting(Landmark landmark, String label) {
    int index = landmark.index();
    if (landmark.kind() == Landmark.Kind.SECTION && lanes().get(index).sections().size() > 1) {
      Lane lane = lanes().get(index);
      Hole shorter =
          with(index, Lanes.with(lane, Lists.without(lane.sections(), landmark.section())));
      return Optional.of(
          Draft.of(label, shorter)
              .choosing(Choice.of(Landmark.ofSection(index, Math.max(0, landmark.section() - 1)))));
    }
    Hole left =
        switch (landmark.kind()) {
          case FEATURE -> withFeatures(Lists.without(hole.land().features(), index));
          case SLOPE -> withSlopes(Lists.without(hole.land().slopes(), index));
          case LANE, SECTION -> withLanes(Lists.without(lanes(), index));
        };
    return Optional.of(Draft.of(label, left).choosing(Choice.NOTHING))
        .filter(any -> left.map().height() > 0 || !left.land().lanes().isEmpty());
  }

  Draft mirroring(Landmark section) {
    return Draft.of("Mirror section", with(section, laid(section).section().mirrored()));
  }

  /** The land as it lies when the map is cut or grown to a frame. */
  Land framed(Area frame) {
    List<Slope> slopes =
        hole.land().slopes().stream()
            .flatMap(slope -> Slopes.within(slope, frame).stream())
            .toList();
    return shifted(withSlopes(slopes).land(), -frame.left(), -frame.top());
  }

  static Land shifted(Land land, int across, int down) {
    return new Land(
        land.lanes().stream()
            .map(lane -> Lanes.at(lane, Numbers.tidy(lane.at().plus(across, down))))
            .toList(),
        land.slopes().stream().map(slope -> Slopes.shifted(slope, across, down)).toList(),
        land.features().stream().map(feature -> Features.shifted(feature, across, down)).toList());
  }

  /** The land as it lies when the whole map is turned. */
  Land turned(Orientation orientation) {
    TileMap map = hole.map();
    return new Land(
        lanes().stream()
            .map(lane -> lane.turned(orientation, map))
            .map(lane -> Lanes.at(lane, Numbers.tidy(lane.at())))
            .toList(),
        hole.land().slopes().stream()
            .map(slope -> Slopes.tidy(slope.turned(orientation, map)))
            .toList(),
        hole.land().features().stream().map(feature -> turned(feature, orientation)).toList());
  }

  private Feature turned(Feature feature, Orientation orientation) {
    Feature moved =
        feature.withPoints(
            feature.points().stream()
                .map(at -> Numbers.tidy(orientation.of(at, hole.map())))
                .toList());
    return feature.kind().dials().contains(Feature.ANGLE)
        ? moved.with(
            Feature.ANGLE, Numbers.degrees(orientation.ofBearing(feature.get(Feature.ANGLE))))
        : moved;
  }

  private Lane laneAt(Cell cell) {
    Point at = Pointer.on(cell).place();
    double level = Numbers.nearest(0.001, hole.land().planeAt(cell).heightAt(at));
    Dials dials = Dials.NONE.with(Lane.WIDTH, ON_MAP);
    return new Lane(
        "",
        at,
        level == 0 ? dials : dials.with(Lane.LEVEL, level),
        List.of(Section.of(Section.Kind.STRAIGHT)));
  }

  private LaidSection laid(Landmark section) {
    return LaidLane.of(lanes().get(section.index())).sections().get(section.section());
  }

  private static <T> List<Peg<Hole>> within(List<Peg<T>> pegs, Function<T, Hole> whole) {
    return pegs.stream().map(peg -> peg.within(whole)).toList();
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
}
