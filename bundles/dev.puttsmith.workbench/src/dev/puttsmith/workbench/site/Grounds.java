package dev.puttsmith.workbench.site;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Berth;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Features;
import dev.puttsmith.workbench.plan.editing.Grip;
import dev.puttsmith.workbench.plan.editing.Lists;
import dev.puttsmith.workbench.plan.editing.Numbers;
import dev.puttsmith.workbench.plan.editing.Peg;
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
record Grounds(Course course, Site site, List<PlacedHole> holes, List<Bounds> boxes) {
  private static final double AISLE = 0.8;

  /** How far beyond a hole's top its ring is, in metres. */
  private static final double ARM = 0.4;

  static Grounds of(Course course) {
    Site site = course.site().orElseGet(() -> rounded(Site.of(course)));
    List<PlacedHole> holes = new ArrayList<>();
    List<Bounds> boxes = new ArrayList<>();
    Point free = new Point(0, site.bounds().bottom() + AISLE);
    for (Hole hole : course.holes().stream().distinct().toList()) {
      Bounds box = hole.bounds();
      double side = hole.tileMetres();
      Optional<Berth> berth = site.berthOf(hole.name());
      holes.add(
          new PlacedHole(
              hole,
              berth.orElse(
                  new Berth(
                      hole.name(), free.plus(-box.left() * side, -box.top() * side), Dials.NONE))));
      boxes.add(box);
      free = berth.isPresent() ? free : free.plus(box.width() * side + AISLE, 0);
    }
    return new Grounds(course, site, holes, boxes);
  }

  /** Features first, so that holes lie on top. */
  List<Plot> plots() {
    return Stream.concat(
            IntStream.range(0, site.features().size()).mapToObj(Plot::ofFeature),
            IntStream.range(0, holes.size()).mapToObj(Plot::ofHole))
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

  /** The handles of a plot: a ring that turns a hole, or the points of a feature. */
  List<Peg<Grounds>> pegs(Plot plot) {
    int index = plot.index();
    if (!plot.hole()) {
      return Features.pegs(site.features().get(index)).stream()
          .map(peg -> peg.within(feature -> with(index, feature)))
          .toList();
    }
    PlacedHole placed = holes.get(index);
    Point middle = middleOf(index);
    Point ring =
        middle.towards(placed.heading(), placed.metres(boxes.get(index).height()) / 2 + ARM, 0);
    return List.of(
        new Peg<>(
            Grip.Kind.DIRECTION,
            "Turn " + placed.hole().title(),
            ring,
            (to, pointer) -> {
              Grounds turned = headed(index, pointer.roundTurn(middle.angleTo(to)));
              return new Peg.Pulled<>(turned, turned.describe(plot));
            }));
  }

  /** What a press on the plot itself takes. */
  Peg<Grounds> body(Plot plot, Point press) {
    int index = plot.index();
    if (!plot.hole()) {
      return Features.body(site.features().get(index), press)
          .within(feature -> with(index, feature));
    }
    Berth berth = holes.get(index).berth();
    return new Peg<>(
        Grip.Kind.POSITION,
        "Move " + holes.get(index).hole().title(),
        berth.at(),
        (to, pointer) -> {
          Grounds moved = with(index, pointer.roundPlace(to.x(), to.y()), berth.dials());
          return new Peg.Pulled<>(moved, moved.describe(plot));
        });
  }

  Grounds shifted(Plot plot, double across, double down) {
    int index = plot.index();
    if (!plot.hole()) {
      return with(index, Features.shifted(site.features().get(index), across, down));
    }
    Berth berth = holes.get(index).berth();
    return with(index, berth.at().plus(across, down), berth.dials());
  }

  /** Turns a hole about its middle, to this heading. */
  Grounds headed(int hole, double heading) {
    PlacedHole placed = holes.get(hole);
    if (Numbers.degrees(heading - placed.heading()) == 0) {
      return this;
    }
    Dials dials = placed.berth().dials().with(Berth.HEADING, Numbers.degrees(heading));
    Point swung =
        new PlacedHole(placed.hole(), new Berth(placed.berth().hole(), new Point(0, 0), dials))
            .toSite(ownMiddle(hole));
    Point at = middleOf(hole).plus(-swung.x(), -swung.y());
    return with(
        hole, new Point(Numbers.nearest(0.01, at.x()), Numbers.nearest(0.01, at.y())), dials);
  }

  Grounds raised(int hole, double rise) {
    PlacedHole placed = holes.get(hole);
    double level = Numbers.within(Berth.LEVEL, Numbers.nearest(0.001, placed.level() + rise));
    return with(hole, placed.berth().at(), placed.berth().dials().with(Berth.LEVEL, level));
  }

  /** What it is and where. */
  String describe(Plot plot) {
    if (!plot.hole()) {
      Feature feature = site.features().get(plot.index());
      return feature.kind().label() + (feature.look().isEmpty() ? "" : ", " + feature.look());
    }
    PlacedHole placed = holes.get(plot.index());
    if (berthOf(plot.index()).isEmpty()) {
      return placed.hole().title() + " is not placed yet: drag it onto the site";
    }
    return placed.hole().title()
        + " at "
        + Numbers.text(placed.berth().at())
        + ", heading "
        + Numbers.text(placed.heading())
        + "°, level "
        + Numbers.text(placed.level())
        + " m";
  }

  private Grounds with(int hole, Point at, Dials dials) {
    Berth berth =
        new Berth(
            holes.get(hole).hole().name(),
            new Point(Numbers.nearest(0.001, at.x()), Numbers.nearest(0.001, at.y())),
            dials);
    List<Berth> berths =
        Lists.with(site.berths(), berthOf(hole).orElse(site.berths().size()), berth);
    return on(
        new Site(site.dials(), berths, site.features()),
        Lists.with(holes, hole, new PlacedHole(holes.get(hole).hole(), berth)));
  }

  private Grounds with(int index, Feature feature) {
    return on(
        new Site(site.dials(), site.berths(), Lists.with(site.features(), index, feature)), holes);
  }

  private Grounds on(Site newSite, List<PlacedHole> newHoles) {
    return new Grounds(
        new Course(
            course.name(),
            course.title(),
            course.holes(),
            Optional.of(newSite),
            course.standards()),
        newSite,
        newHoles,
        boxes);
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
            .with(Site.WIDTH, Math.ceil(box.width()))
            .with(Site.DEPTH, Math.ceil(box.height())),
        site.berths().stream()
            .filter(berth -> site.berthOf(berth.hole()).orElseThrow().equals(berth))
            .map(
                berth ->
                    new Berth(
                        berth.hole(),
                        new Point(
                            Numbers.nearest(0.1, berth.at().x()),
                            Numbers.nearest(0.1, berth.at().y())),
                        berth.dials()))
            .toList(),
        site.features());
  }
}
