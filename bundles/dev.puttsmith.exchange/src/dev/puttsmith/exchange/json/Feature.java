package dev.puttsmith.exchange.json;

import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Blower;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Plank;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.ShotEvent.Kind;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Spinner;
import dev.puttsmith.physics.Turbine;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Something on a hole that a reference shot should show.
 *
 * @param kind the event that shows it
 * @param where the places at which that event counts
 * @param aims the spots to play at in search of it
 */
record Feature(Kind kind, Predicate<Point> where, List<Point> aims) {
  /** The cup, each device, each patch of sand, water or ramp, and each kind of wall. */
  static List<Feature> allOf(Scene scene) {
    Layout layout = scene.layout();
    double touch = 1.01 * scene.profile().get(Constant.BALL_RADIUS);
    List<Feature> features = new ArrayList<>();
    features.add(anywhere(Kind.HOLED, List.of(layout.cup())));
    features.add(anywhere(Kind.LIP, List.of(layout.cup())));
    layout.fixtures().forEach(fixture -> features.addAll(fixture.accept(new OfFixture(touch))));
    layout.facets().forEach(facet -> features.addAll(of(facet, touch)));
    for (Wall.Kind kind : Wall.Kind.values()) {
      List<Segment> faces =
          layout.walls().stream().filter(wall -> wall.kind() == kind).map(Wall::face).toList();
      features.add(
          new Feature(
              Kind.WALL,
              at -> faces.stream().anyMatch(face -> distance(face, at) <= touch),
              faces.stream().map(face -> between(face.from(), face.to())).toList()));
    }
    return features;
  }

  boolean shownBy(ShotResult result) {
    return result.events().stream()
        .anyMatch(event -> event.kind() == kind && where.test(event.at()));
  }

  private static List<Feature> of(Facet facet, double touch) {
    List<Point> corners = facet.outline();
    List<Segment> sides =
        IntStream.range(0, corners.size())
            .mapToObj(i -> new Segment(corners.get(i), corners.get((i + 1) % corners.size())))
            .toList();
    List<Point> aims = sides.stream().map(side -> between(side.from(), side.to())).toList();
    Predicate<Point> on = at -> sides.stream().allMatch(side -> side.inFrontBy(at) >= -touch);
    return switch (facet.surface()) {
      case GREEN, BLOCK -> List.of();
      case SAND -> List.of(new Feature(Kind.SAND, on, aims));
      case WATER -> List.of(new Feature(Kind.WATER, on, aims));
      case NET -> List.of(new Feature(Kind.NET, on, aims));
      case RAMP ->
          List.of(
              new Feature(Kind.RAMP, on, aims),
              new Feature(Kind.LAUNCH, on, aims),
              anywhere(Kind.LAND, aims),
              anywhere(Kind.OUT, aims));
    };
  }

  private static Feature anywhere(Kind kind, List<Point> aims) {
    return new Feature(kind, at -> true, aims);
  }

  private static Point between(Point one, Point other) {
    return new Point((one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
  }

  private static double distance(Segment line, Point at) {
    return line.nearestTo(at.x(), at.y()).distanceTo(at);
  }

  private record OfFixture(double touch) implements Fixture.Visitor<List<Feature>> {
    @Override
    public List<Feature> bumper(Bumper bumper) {
      return List.of(around(Kind.BUMPER, bumper.centre(), bumper.radius()));
    }

    @Override
    public List<Feature> portal(Portal portal) {
      return List.of(around(Kind.PORTAL, portal.centre(), portal.radius()));
    }

    @Override
    public List<Feature> slider(Slider slider) {
      Point centre = slider.centre();
      double dx = slider.axis().x() * slider.reach();
      double dy = slider.axis().y() * slider.reach();
      Segment sweep =
          new Segment(
              new Point(centre.x() - dx, centre.y() - dy),
              new Point(centre.x() + dx, centre.y() + dy));
      Predicate<Point> near = at -> distance(sweep, at) <= slider.thickness() + touch;
      List<Point> aims = List.of(centre, slider.centreAt(0));
      return List.of(new Feature(Kind.GATE, near, aims), anywhere(Kind.NUDGE, aims));
    }

    @Override
    public List<Feature> plank(Plank plank) {
      Segment line = plank.line();
      return List.of(
          new Feature(
              Kind.WALL,
              at -> distance(line, at) <= plank.thickness() + touch,
              List.of(between(line.from(), line.to()))));
    }

    @Override
    public List<Feature> launcher(Launcher pad) {
      return List.of(around(Kind.PAD, pad.centre(), pad.radius()));
    }

    @Override
    public List<Feature> blower(Blower fan) {
      Point middle = fan.centre().towards(fan.angle(), fan.reach() / 2, 0);
      return List.of(around(Kind.FAN, middle, (fan.reach() + fan.width()) / 2));
    }

    @Override
    public List<Feature> turbine(Turbine wheel) {
      return List.of(around(Kind.WHEEL, wheel.centre(), wheel.radius()));
    }

    @Override
    public List<Feature> mill(Mill mill) {
      return List.of(around(Kind.WINDMILL, mill.centre(), mill.depth() + mill.opening()));
    }

    @Override
    public List<Feature> prize(Prize pickup) {
      return List.of(around(Kind.PICKUP, pickup.centre(), pickup.radius()));
    }

    @Override
    public List<Feature> loop(Loop loop) {
      return List.of(around(Kind.LOOP, loop.entry(), loop.width()));
    }

    @Override
    public List<Feature> spinner(Spinner spinner) {
      return List.of(around(Kind.SPINNER, spinner.centre(), spinner.reach()));
    }

    @Override
    public List<Feature> bell(Bell bell) {
      return List.of(around(Kind.WALL, bell.centre(), bell.radius()));
    }

    private Feature around(Kind kind, Point centre, double radius) {
      return new Feature(kind, at -> at.distanceTo(centre) <= radius + touch, List.of(centre));
    }
  }
}
