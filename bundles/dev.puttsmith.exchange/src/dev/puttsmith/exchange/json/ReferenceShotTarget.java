package dev.puttsmith.exchange.json;

import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.ShotEvent.Kind;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Wall;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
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
record ReferenceShotTarget(Kind kind, Predicate<Point> where, List<Point> aims) {
  /** The cup, each device, each patch of sand, water or ramp, and each kind of wall. */
  static List<ReferenceShotTarget> allOf(PhysicsScene scene) {
    HoleLayout layout = scene.layout();
    double touch = 1.01 * scene.profile().get(PhysicsConstant.BALL_RADIUS);
    List<ReferenceShotTarget> features = new ArrayList<>();
    features.add(anywhere(Kind.HOLED, List.of(layout.cup())));
    features.add(anywhere(Kind.LIP, List.of(layout.cup())));
    layout.fixtures().forEach(fixture -> features.addAll(fixture.accept(new OfFixture(touch))));
    layout.facets().forEach(facet -> features.addAll(of(facet, touch)));
    for (Wall.Kind kind : Wall.Kind.values()) {
      List<Segment> faces =
          layout.walls().stream().filter(wall -> wall.kind() == kind).map(Wall::face).toList();
      features.add(
          new ReferenceShotTarget(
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

  private static List<ReferenceShotTarget> of(Facet facet, double touch) {
    List<Point> corners = facet.outline();
    List<Segment> sides =
        IntStream.range(0, corners.size())
            .mapToObj(i -> new Segment(corners.get(i), corners.get((i + 1) % corners.size())))
            .toList();
    List<Point> aims = sides.stream().map(side -> between(side.from(), side.to())).toList();
    Predicate<Point> on = at -> sides.stream().allMatch(side -> side.inFrontBy(at) >= -touch);
    return switch (facet.surface()) {
      case GREEN, BLOCK -> List.of();
      case SAND -> List.of(new ReferenceShotTarget(Kind.SAND, on, aims));
      case WATER -> List.of(new ReferenceShotTarget(Kind.WATER, on, aims));
      case NET -> List.of(new ReferenceShotTarget(Kind.NET, on, aims));
      case RAMP ->
          List.of(
              new ReferenceShotTarget(Kind.RAMP, on, aims),
              new ReferenceShotTarget(Kind.LAUNCH, on, aims),
              anywhere(Kind.LAND, aims),
              anywhere(Kind.OUT, aims));
    };
  }

  private static ReferenceShotTarget anywhere(Kind kind, List<Point> aims) {
    return new ReferenceShotTarget(kind, at -> true, aims);
  }

  private static Point between(Point one, Point other) {
    return new Point((one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
  }

  private static double distance(Segment line, Point at) {
    return line.nearestTo(at.x(), at.y()).distanceTo(at);
  }

  private record OfFixture(double touch) implements Fixture.Visitor<List<ReferenceShotTarget>> {
    @Override
    public List<ReferenceShotTarget> bumper(BumperFixture bumper) {
      return List.of(around(Kind.BUMPER, bumper.centre(), bumper.radius()));
    }

    @Override
    public List<ReferenceShotTarget> portal(PortalFixture portal) {
      return List.of(around(Kind.PORTAL, portal.centre(), portal.radius()));
    }

    @Override
    public List<ReferenceShotTarget> gate(GateFixture gateFixture) {
      Point centre = gateFixture.centre();
      double dx = gateFixture.axis().x() * gateFixture.reach();
      double dy = gateFixture.axis().y() * gateFixture.reach();
      Segment sweep =
          new Segment(
              new Point(centre.x() - dx, centre.y() - dy),
              new Point(centre.x() + dx, centre.y() + dy));
      Predicate<Point> near = at -> distance(sweep, at) <= gateFixture.thickness() + touch;
      List<Point> aims = List.of(centre, gateFixture.centreAt(0));
      return List.of(new ReferenceShotTarget(Kind.GATE, near, aims), anywhere(Kind.NUDGE, aims));
    }

    @Override
    public List<ReferenceShotTarget> bank(BankFixture bank) {
      Segment line = bank.line();
      return List.of(
          new ReferenceShotTarget(
              Kind.WALL,
              at -> distance(line, at) <= bank.thickness() + touch,
              List.of(between(line.from(), line.to()))));
    }

    @Override
    public List<ReferenceShotTarget> bouncePad(BouncePadFixture pad) {
      return List.of(around(Kind.PAD, pad.centre(), pad.radius()));
    }

    @Override
    public List<ReferenceShotTarget> fan(FanFixture fan) {
      Point middle = fan.centre().towards(fan.angle(), fan.reach() / 2, 0);
      return List.of(around(Kind.FAN, middle, (fan.reach() + fan.width()) / 2));
    }

    @Override
    public List<ReferenceShotTarget> waterWheel(WaterWheelFixture wheel) {
      return List.of(around(Kind.WHEEL, wheel.centre(), wheel.radius()));
    }

    @Override
    public List<ReferenceShotTarget> windmill(WindmillFixture windmillFixture) {
      return List.of(
          around(
              Kind.WINDMILL,
              windmillFixture.centre(),
              windmillFixture.depth() + windmillFixture.opening()));
    }

    @Override
    public List<ReferenceShotTarget> pickup(PickupFixture pickup) {
      return List.of(around(Kind.PICKUP, pickup.centre(), pickup.radius()));
    }

    @Override
    public List<ReferenceShotTarget> loop(LoopFixture loop) {
      return List.of(around(Kind.LOOP, loop.entry(), loop.width()));
    }

    @Override
    public List<ReferenceShotTarget> pinwheel(PinwheelFixture pinwheelFixture) {
      return List.of(around(Kind.SPINNER, pinwheelFixture.centre(), pinwheelFixture.reach()));
    }

    @Override
    public List<ReferenceShotTarget> bell(BellFixture bell) {
      return List.of(around(Kind.WALL, bell.centre(), bell.radius()));
    }

    private ReferenceShotTarget around(Kind kind, Point centre, double radius) {
      return new ReferenceShotTarget(
          kind, at -> at.distanceTo(centre) <= radius + touch, List.of(centre));
    }
  }
}
