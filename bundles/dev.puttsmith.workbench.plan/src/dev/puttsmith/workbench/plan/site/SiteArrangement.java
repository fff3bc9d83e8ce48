package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.ListCopies;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.grips.FeatureGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.grips.SnapTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A course as the site view lays it out, and the changes that can be made to that. A course without
 * a site gets one with its holes in rows, and holes without a berth wait below the site.
 *
 * @param holes each once, in the order of play
 * @param boxes the rectangle round each hole, in its own terms
 */
record SiteArrangement(Course course, Site site, List<PlacedHole> holes, List<Bounds> boxes) {
  private static final double AISLE = 0.8;
  private static final double INCH = 0.0254;

  /** How far beyond a hole's top its ring is, in metres. */
  private static final double ARM = 0.4;

  static SiteArrangement of(Course course) {
    Site site = course.site().orElseGet(() -> rounded(Site.of(course)));
    List<PlacedHole> holes = new ArrayList<>();
    List<Bounds> boxes = new ArrayList<>();
    Point free = new Point(0, site.bounds().bottom() + AISLE);
    for (Hole hole : course.holes().stream().distinct().toList()) {
      Bounds box = hole.bounds();
      double side = hole.tileMetres();
      Optional<HolePlacement> berth = site.placementOf(hole.name());
      holes.add(
          new PlacedHole(
              hole,
              berth.orElse(
                  new HolePlacement(
                      hole.name(), free.plus(-box.left() * side, -box.top() * side), Dials.NONE))));
      boxes.add(box);
      free = berth.isPresent() ? free : free.plus(box.width() * side + AISLE, 0);
    }
    return new SiteArrangement(course, site, holes, boxes);
  }

  /** Features first, so that holes lie on top. */
  List<SiteItem> items() {
    return Stream.concat(
            IntStream.range(0, site.features().size()).mapToObj(SiteItem::ofFeature),
            IntStream.range(0, holes.size()).mapToObj(SiteItem::ofHole))
        .toList();
  }

  /** The site and every hole, on it or off it. */
  Bounds extent() {
    return IntStream.range(0, holes.size())
        .mapToObj(this::boxOnSite)
        .reduce(site.bounds(), Bounds::with);
  }

  Point middleOf(int hole) {
    return holes.get(hole).toSite(ownMiddle(hole));
  }

  /** Where its berth is among those of the site; empty while it has none. */
  OptionalInt berthOf(int hole) {
    return IntStream.range(0, site.berths().size())
        .filter(index -> site.berths().get(index).hole().equals(holes.get(hole).hole().name()))
        .findFirst();
  }

  /** The handles of an item: a ring that turns a hole, or the points of a feature. */
  List<Grip<SiteArrangement>> grips(SiteItem item) {
    int index = item.index();
    if (!item.hole()) {
      return FeatureGrips.grips(site.features().get(index)).stream()
          .map(grip -> grip.mapped(feature -> with(index, feature)))
          .toList();
    }
    PlacedHole placed = holes.get(index);
    Point middle = middleOf(index);
    Point ring =
        middle.towards(placed.heading(), placed.metres(boxes.get(index).height()) / 2 + ARM, 0);
    return List.of(
        new Grip<>(
            Grip.Kind.DIRECTION,
            "Turn " + placed.hole().title(),
            ring,
            (to, pointer) -> {
              SiteArrangement turned = headed(index, pointer.roundTurn(middle.angleTo(to)));
              return new Grip.Pulled<>(turned, turned.describe(item));
            }));
  }

  /** What a press on the item itself takes. */
  Grip<SiteArrangement> bodyGrip(SiteItem item, Point press) {
    int index = item.index();
    if (!item.hole()) {
      return FeatureGrips.bodyGrip(site.features().get(index), press)
          .mapped(feature -> with(index, feature));
    }
    HolePlacement placement = holes.get(index).placement();
    return new Grip<SiteArrangement>(
            Grip.Kind.POSITION,
            "Move " + holes.get(index).hole().title(),
            placement.at(),
            (to, pointer) -> {
              SiteArrangement moved =
                  with(index, pointer.roundPlace(to.x(), to.y()), placement.dials());
              return new Grip.Pulled<>(moved, moved.describe(item));
            })
        .snappingTo(SnapTarget.GRID);
  }

  SiteArrangement shifted(SiteItem item, double across, double down) {
    int index = item.index();
    if (!item.hole()) {
      return with(index, LandOperations.shifted(site.features().get(index), across, down));
    }
    HolePlacement placement = holes.get(index).placement();
    return with(index, placement.at().plus(across, down), placement.dials());
  }

  /** Turns a hole about its middle, to this heading. */
  SiteArrangement headed(int hole, double heading) {
    PlacedHole placed = holes.get(hole);
    if (GestureNumbers.degrees(heading - placed.heading()) == 0) {
      return this;
    }
    Dials dials =
        placed
            .placement()
            .dials()
            .with(HolePlacementDials.HEADING, GestureNumbers.degrees(heading));
    Point swung =
        new PlacedHole(
                placed.hole(), new HolePlacement(placed.placement().hole(), new Point(0, 0), dials))
            .toSite(ownMiddle(hole));
    Point at = middleOf(hole).plus(-swung.x(), -swung.y());
    return with(hole, GestureNumbers.nearest(0.01, at), dials);
  }

  SiteArrangement raised(int hole, double rise) {
    PlacedHole placed = holes.get(hole);
    double level =
        GestureNumbers.within(
            HolePlacementDials.LEVEL, written(new Point(0, placed.level() + rise)).y());
    return with(
        hole,
        placed.placement().at(),
        placed.placement().dials().with(HolePlacementDials.LEVEL, level));
  }

  SiteArrangement adding(Feature feature) {
    return with(site.features().size(), feature);
  }

  /** A hole goes back to wait below the site. */
  SiteArrangement without(SiteItem item) {
    return of(
        course.withSite(
            item.hole()
                ? site.withBerths(
                    site.berths().stream()
                        .filter(
                            berth -> !berth.hole().equals(holes.get(item.index()).hole().name()))
                        .toList())
                : site.withFeatures(
                    IntStream.range(0, site.features().size())
                        .filter(index -> index != item.index())
                        .mapToObj(site.features()::get)
                        .toList())));
  }

  SiteArrangement with(Survey survey) {
    return on(site.withSurvey(Optional.of(survey)), holes);
  }

  MeasureSystem units() {
    return course.notes().units();
  }

  /** What places keep to. */
  double gridStep() {
    return units() == MeasureSystem.FEET ? 3 * INCH : PlanPointer.FINE;
  }

  String text(Point place) {
    return units() == MeasureSystem.FEET
        ? "(" + units().text(place.x()) + ", " + units().text(place.y()) + ")"
        : GestureNumbers.text(place);
  }

  /** Short enough to be written in the course's unit. */
  Point written(Point place) {
    return GestureNumbers.nearest(units() == MeasureSystem.FEET ? INCH : 0.001, place);
  }

  /** What it is and where. */
  String describe(SiteItem item) {
    if (!item.hole()) {
      Feature feature = site.features().get(item.index());
      return feature.kind().label() + (feature.look().isEmpty() ? "" : ", " + feature.look());
    }
    PlacedHole placed = holes.get(item.index());
    if (berthOf(item.index()).isEmpty()) {
      return placed.hole().title() + " is not placed yet: drag it onto the site";
    }
    return placed.hole().title()
        + " at "
        + text(placed.placement().at())
        + ", heading "
        + GestureNumbers.text(placed.heading())
        + "°, level "
        + units().text(placed.level());
  }

  private SiteArrangement with(int hole, Point at, Dials dials) {
    HolePlacement placement =
        new HolePlacement(
            holes.get(hole).hole().name(),
            at.equals(holes.get(hole).placement().at())
                ? GestureNumbers.nearest(0.001, at)
                : written(at),
            dials);
    List<HolePlacement> berths =
        ListCopies.with(site.berths(), berthOf(hole).orElse(site.berths().size()), placement);
    return on(
        site.withBerths(berths),
        ListCopies.with(holes, hole, new PlacedHole(holes.get(hole).hole(), placement)));
  }

  private SiteArrangement with(int index, Feature feature) {
    List<Point> before =
        index < site.features().size() ? site.features().get(index).points() : List.of();
    return on(
        site.withFeatures(
            ListCopies.with(
                site.features(),
                index,
                feature.withPoints(
                    feature.points().stream()
                        .map(at -> before.contains(at) ? at : written(at))
                        .toList()))),
        holes);
  }

  private SiteArrangement on(Site newSite, List<PlacedHole> newHoles) {
    return new SiteArrangement(course.withSite(newSite), newSite, newHoles, boxes);
  }

  private Point ownMiddle(int hole) {
    Bounds box = boxes.get(hole);
    return new Point(box.left() + box.width() / 2, box.top() + box.height() / 2);
  }

  /** A hole that is placed is fitted by its middle, since its corners are mostly empty. */
  private Bounds boxOnSite(int hole) {
    Bounds box = boxes.get(hole);
    PlacedHole placed = holes.get(hole);
    return Bounds.around(
        berthOf(hole).isPresent()
            ? List.of(middleOf(hole))
            : List.of(
                placed.toSite(new Point(box.left(), box.top())),
                placed.toSite(new Point(box.right(), box.bottom()))));
  }

  /** With figures that are short enough to be written, and one berth for each hole. */
  private static Site rounded(Site site) {
    Bounds box = site.bounds();
    return new Site(
        Dials.NONE
            .with(SiteDials.WIDTH, Math.ceil(box.width()))
            .with(SiteDials.DEPTH, Math.ceil(box.height())),
        site.berths().stream()
            .filter(placement -> site.placementOf(placement.hole()).orElseThrow().equals(placement))
            .map(
                placement ->
                    new HolePlacement(
                        placement.hole(),
                        GestureNumbers.nearest(0.1, placement.at()),
                        placement.dials()))
            .toList(),
        site.features());
  }
}
