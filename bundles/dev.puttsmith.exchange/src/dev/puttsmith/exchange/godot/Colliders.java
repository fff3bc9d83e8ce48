package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.gltf.Node;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.mesh.Motion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Spinner;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A hole's or a piece's GLB: its visible meshes, its colliders and its areas, in metres. */
final class Colliders {
  /** The height of a wall that no ball clears, in radii of the ball. */
  private static final double SKY_HIGH = 50;

  /** A ball loses speed at each joint of a loop's track, and less the flatter they are. */
  private static final int TRACK_STEPS = 180;

  private final Shapes shapes;
  private final double metres;
  private final double ball;
  private final Map<String, Hull> bodies = new TreeMap<>();
  private final Map<String, Integer> moversByName = new TreeMap<>();

  Colliders(Shapes shapes) {
    this.shapes = shapes;
    metres = shapes.metres();
    ball = shapes.hole().physics().get(Constant.BALL_RADIUS);
  }

  /** The roots of the scene. */
  List<Node> with(Node model) {
    Hole hole = shapes.hole();
    List<Node> roots = new ArrayList<>();
    for (Node node : model.children()) {
      roots.add(without(hole.name() + "-", node));
    }
    roots.add(Node.named("colliders").holding(fixed()));
    roots.add(Node.named("moving").at(Pose.ORIGIN.scaled(metres)).holding(moving()));
    roots.add(Node.named("areas").holding(areas()));
    return roots;
  }

  /** Paths are then alike in all holes, and no hole's name is read as one of Godot's suffixes. */
  private static Node without(String prefix, Node node) {
    return new Node(
        node.name().startsWith(prefix) ? node.name().substring(prefix.length()) : node.name(),
        node.motion(),
        node.mesh(),
        node.lens(),
        node.notes(),
        node.children().stream().map(child -> without(prefix, child)).toList());
  }

  private List<Node> fixed() {
    for (Facet facet : shapes.layout().facets()) {
      body("ground").face(Vector.UP, raised(Shapes.cornersOf(facet), 0));
    }
    shapes.walls().forEach(this::add);
    for (Shapes.Solid solid : shapes.solids()) {
      double foot = solid.outline().stream().mapToDouble(shapes::groundAt).min().orElseThrow();
      body(solid.group())
          .prism(solid.outline(), foot, foot + Math.min(solid.top(), SKY_HIGH * ball));
    }
    shapes.layout().all(Loop.class).forEach(this::add);
    return nodesOf(bodies, "-body");
  }

  private void add(Wall wall) {
    Segment face = wall.face();
    double foot = Math.min(wall.fromFoot(), wall.toFoot());
    if (wall.kind() == Wall.Kind.RAMP) {
      // It must not stand above the ramp, where it would stop a ball from behind.
      body("walls").wall(face, foot, behind(face, face.from()), behind(face, face.to()));
    } else {
      double top = Math.min(wall.top(), SKY_HIGH * ball);
      body("walls").wall(face, foot, wall.fromFoot() + top, wall.toFoot() + top);
    }
  }

  private double behind(Segment face, Point end) {
    double step = ball / 100;
    return shapes.groundAt(
        end.towards(end.angleTo(face.middle()), step, 0)
            .plus(-step * face.normal().x(), -step * face.normal().y()));
  }

  private void add(Loop loop) {
    double foot = shapes.groundAt(loop.entry());
    for (int step = 0; step < TRACK_STEPS; step++) {
      double from = (double) step / TRACK_STEPS;
      double to = (double) (step + 1) / TRACK_STEPS;
      Track near = Track.of(loop, foot, from);
      Track far = Track.of(loop, foot, to);
      body("ground").face(near.inward, List.of(near.left, near.right, far.right, far.left));
      Vector lip = near.inward.times(2 * ball);
      Vector across = near.right.minus(near.left);
      body("walls")
          .face(across, List.of(near.left, far.left, far.left.plus(lip), near.left.plus(lip)));
      body("walls")
          .face(
              across.times(-1),
              List.of(near.right, far.right, far.right.plus(lip), near.right.plus(lip)));
    }
  }

  /** A line across a loop's track. */
  private record Track(Vector left, Vector right, Vector inward) {
    static Track of(Loop loop, double foot, double share) {
      double sine = Trig.sinDegrees(360 * share);
      double cosine = Trig.cosDegrees(360 * share);
      Point base = Region.between(loop.entry(), loop.exit(), share);
      double height = foot + loop.radius() * (1 - cosine);
      return new Track(
          Vector.of(base.towards(loop.angle(), loop.radius() * sine, -loop.width() / 2), height),
          Vector.of(base.towards(loop.angle(), loop.radius() * sine, loop.width() / 2), height),
          Vector.of(new Point(0, 0).towards(loop.angle(), -sine, 0), cosine));
    }
  }

  /** They have the motions of their looks, so the two never part. */
  private List<Node> moving() {
    List<Node> nodes = new ArrayList<>();
    Point origin = new Point(0, 0);
    for (Slider gate : shapes.layout().all(Slider.class)) {
      Segment line = new Segment(new Point(-gate.length() / 2, 0), new Point(gate.length() / 2, 0));
      Hull bar = new Hull(1).prism(Shapes.bar(line, gate.thickness()), 0, gate.top());
      nodes.add(mover("gate", gate.centre(), new Motion.Slide(gate, Plane.GROUND), bar));
    }
    for (Mill mill : shapes.layout().all(Mill.class)) {
      Point middle = mill.door().middle();
      Segment line =
          new Segment(
              mill.door().from().plus(-middle.x(), -middle.y()),
              mill.door().to().plus(-middle.x(), -middle.y()));
      // It shrinks to a speck while it is open, and that must lie below the ground.
      Hull door = new Hull(1).prism(Shapes.bar(line, ball), ball, 5 * ball);
      nodes.add(
          mover(
              "windmill",
              mill.centre(),
              new Motion.WhileShut(Pose.at(Vector.of(middle, -ball)), mill),
              door));
    }
    for (Spinner spinner : shapes.layout().all(Spinner.class)) {
      Hull arms = new Hull(1);
      for (int arm = 0; arm < spinner.arms(); arm++) {
        Segment line =
            new Segment(origin, origin.towards(360.0 * arm / spinner.arms(), spinner.reach(), 0));
        arms.prism(Shapes.bar(line, spinner.thickness()), 0, 2 * ball);
      }
      Motion spin =
          new Motion.Spin(
              Pose.at(Vector.of(spinner.centre(), 0)), Vector.UP, time -> -spinner.turnAt(time));
      nodes.add(mover("pinwheel", spinner.centre(), spin, arms));
    }
    return nodes;
  }

  private Node mover(String kind, Point place, Motion motion, Hull hull) {
    String name = shapes.nameAt(kind, place);
    int count = moversByName.merge(name, 1, Integer::sum);
    name += count > 1 ? "-" + count : "";
    Node moved =
        Node.named(name + "-motion").moving(motion).holding(List.of(hull.named(name + "-body")));
    return Node.named(name + "-foot")
        .at(Pose.ORIGIN.raised(shapes.groundAt(place)))
        .holding(List.of(moved));
  }

  /** Each is a sheet at the height of a rolling ball's centre. */
  private List<Node> areas() {
    Map<String, Hull> areas = new TreeMap<>();
    for (Shapes.Zone zone : shapes.zones()) {
      areas
          .computeIfAbsent(zone.name(), name -> new Hull(metres))
          .face(Vector.UP, raised(zone.outline(), ball));
    }
    return nodesOf(areas, "-area");
  }

  private Hull body(String name) {
    return bodies.computeIfAbsent(name, fresh -> new Hull(metres));
  }

  private static List<Vector> raised(List<Point3> corners, double height) {
    return corners.stream().map(corner -> Vector.of(corner).raised(height)).toList();
  }

  private static List<Node> nodesOf(Map<String, Hull> hulls, String suffix) {
    return hulls.entrySet().stream()
        .map(hull -> hull.getValue().named(hull.getKey() + suffix))
        .toList();
  }
}
