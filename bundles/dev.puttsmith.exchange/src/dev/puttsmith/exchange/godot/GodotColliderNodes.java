package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Wall;
import dev.puttsmith.physics.WindmillFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A hole's or a piece's GLB: its visible meshes, its colliders and its areas, in metres. */
final class GodotColliderNodes {
  /** The height of a wall that no ball clears, in radii of the ball. */
  private static final double SKY_HIGH = 50;

  /** A ball loses speed at each joint of a loop's track, and less the flatter they are. */
  private static final int TRACK_STEPS = 180;

  private final GodotCollisionShapes shapes;
  private final double metres;
  private final double ball;
  private final Map<String, GodotColliderMesh> bodies = new TreeMap<>();
  private final Map<String, Integer> moversByName = new TreeMap<>();

  GodotColliderNodes(GodotCollisionShapes shapes) {
    this.shapes = shapes;
    metres = shapes.metres();
    ball = shapes.hole().physics().get(PhysicsConstant.BALL_RADIUS);
  }

  /** The roots of the scene. */
  List<GltfNode> with(GltfNode model) {
    Hole hole = shapes.hole();
    List<GltfNode> roots = new ArrayList<>();
    for (GltfNode node : model.children()) {
      // The scripts make nodes for entities, since the importer would take their names for orders.
      if (!node.name().equals(hole.name() + "-entities")) {
        roots.add(without(hole.name() + "-", node));
      }
    }
    roots.add(GltfNode.named("colliders").withChildren(fixed()));
    roots.add(GltfNode.named("moving").at(Pose.ORIGIN.scaled(metres)).withChildren(moving()));
    roots.add(GltfNode.named("areas").withChildren(areas()));
    return roots;
  }

  /** Paths are then alike in all holes, and no hole's name is read as one of Godot's suffixes. */
  private static GltfNode without(String prefix, GltfNode node) {
    return new GltfNode(
        node.name().startsWith(prefix) ? node.name().substring(prefix.length()) : node.name(),
        node.motion(),
        node.mesh(),
        node.lens(),
        node.notes(),
        node.children().stream().map(child -> without(prefix, child)).toList());
  }

  private List<GltfNode> fixed() {
    for (Facet facet : shapes.layout().facets()) {
      body("ground").face(Vector3.UP, raised(GodotCollisionShapes.cornersOf(facet), 0));
    }
    shapes.walls().forEach(this::add);
    for (GodotCollisionShapes.Solid solid : shapes.solids()) {
      double foot = solid.outline().stream().mapToDouble(shapes::groundAt).min().orElseThrow();
      body(solid.group())
          .prism(solid.outline(), foot, foot + Math.min(solid.top(), SKY_HIGH * ball));
    }
    shapes.layout().all(LoopFixture.class).forEach(this::add);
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

  private void add(LoopFixture loop) {
    double foot = shapes.groundAt(loop.entry());
    for (int step = 0; step < TRACK_STEPS; step++) {
      double from = (double) step / TRACK_STEPS;
      double to = (double) (step + 1) / TRACK_STEPS;
      Track near = Track.of(loop, foot, from);
      Track far = Track.of(loop, foot, to);
      body("ground").face(near.inward, List.of(near.left, near.right, far.right, far.left));
      Vector3 lip = near.inward.times(2 * ball);
      Vector3 across = near.right.minus(near.left);
      body("walls")
          .face(across, List.of(near.left, far.left, far.left.plus(lip), near.left.plus(lip)));
      body("walls")
          .face(
              across.times(-1),
              List.of(near.right, far.right, far.right.plus(lip), near.right.plus(lip)));
    }
  }

  /** A line across a loop's track. */
  private record Track(Vector3 left, Vector3 right, Vector3 inward) {
    static Track of(LoopFixture loop, double foot, double share) {
      double sine = Trig.sinDegrees(360 * share);
      double cosine = Trig.cosDegrees(360 * share);
      Point base = FeatureRegion.between(loop.entry(), loop.exit(), share);
      double height = foot + loop.radius() * (1 - cosine);
      return new Track(
          Vector3.of(base.towards(loop.angle(), loop.radius() * sine, -loop.width() / 2), height),
          Vector3.of(base.towards(loop.angle(), loop.radius() * sine, loop.width() / 2), height),
          Vector3.of(new Point(0, 0).towards(loop.angle(), -sine, 0), cosine));
    }
  }

  /** They have the motions of their looks, so the two never part. */
  private List<GltfNode> moving() {
    List<GltfNode> nodes = new ArrayList<>();
    Point origin = new Point(0, 0);
    for (GateFixture gate : shapes.layout().all(GateFixture.class)) {
      Segment line = new Segment(new Point(-gate.length() / 2, 0), new Point(gate.length() / 2, 0));
      GodotColliderMesh bar =
          new GodotColliderMesh(1)
              .prism(GodotCollisionShapes.bar(line, gate.thickness()), 0, gate.top());
      nodes.add(mover("gate", gate.centre(), new PartMotion.Slide(gate, GroundPlane.GROUND), bar));
    }
    for (PlatformFixture platform : shapes.layout().all(PlatformFixture.class)) {
      GodotColliderMesh deck =
          new GodotColliderMesh(1)
              .prism(
                  origin.oblong(
                      0,
                      -platform.length() / 2,
                      platform.length() / 2,
                      -platform.width() / 2,
                      platform.width() / 2),
                  -ball,
                  0);
      nodes.add(
          mover(
              "platform",
              platform.centre(),
              new PartMotion.Shuttle(platform, GroundPlane.GROUND),
              deck));
    }
    for (WindmillFixture windmillFixture : shapes.layout().all(WindmillFixture.class)) {
      Point middle = windmillFixture.door().middle();
      Segment line =
          new Segment(
              windmillFixture.door().from().plus(-middle.x(), -middle.y()),
              windmillFixture.door().to().plus(-middle.x(), -middle.y()));
      // It shrinks to a speck while it is open, and that must lie below the ground.
      GodotColliderMesh door =
          new GodotColliderMesh(1).prism(GodotCollisionShapes.bar(line, ball), ball, 5 * ball);
      nodes.add(
          mover(
              "windmill",
              windmillFixture.centre(),
              new PartMotion.WhileShut(Pose.at(Vector3.of(middle, -ball)), windmillFixture),
              door));
    }
    for (PinwheelFixture pinwheelFixture : shapes.layout().all(PinwheelFixture.class)) {
      GodotColliderMesh arms = new GodotColliderMesh(1);
      for (int arm = 0; arm < pinwheelFixture.arms(); arm++) {
        Segment line =
            new Segment(
                origin,
                origin.towards(360.0 * arm / pinwheelFixture.arms(), pinwheelFixture.reach(), 0));
        arms.prism(GodotCollisionShapes.bar(line, pinwheelFixture.thickness()), 0, 2 * ball);
      }
      PartMotion spin =
          new PartMotion.Spin(
              Pose.at(Vector3.of(pinwheelFixture.centre(), 0)),
              Vector3.UP,
              time -> -pinwheelFixture.turnAt(time));
      nodes.add(mover("pinwheel", pinwheelFixture.centre(), spin, arms));
    }
    return nodes;
  }

  private GltfNode mover(String kind, Point place, PartMotion motion, GodotColliderMesh hull) {
    String name = shapes.nameAt(kind, place);
    int count = moversByName.merge(name, 1, Integer::sum);
    name += count > 1 ? "-" + count : "";
    GltfNode moved =
        GltfNode.named(name + "-motion")
            .withMotion(motion)
            .withChildren(List.of(hull.named(name + "-body")));
    return GltfNode.named(name + "-foot")
        .at(Pose.ORIGIN.raised(shapes.groundAt(place)))
        .withChildren(List.of(moved));
  }

  /** Each is a sheet at the height of a rolling ball's centre. */
  private List<GltfNode> areas() {
    Map<String, GodotColliderMesh> areas = new TreeMap<>();
    for (GodotCollisionShapes.Zone zone : shapes.zones()) {
      areas
          .computeIfAbsent(zone.name(), name -> new GodotColliderMesh(metres))
          .face(Vector3.UP, raised(zone.outline(), ball));
    }
    return nodesOf(areas, "-area");
  }

  private GodotColliderMesh body(String name) {
    return bodies.computeIfAbsent(name, fresh -> new GodotColliderMesh(metres));
  }

  private static List<Vector3> raised(List<Point3> corners, double height) {
    return corners.stream().map(corner -> Vector3.of(corner).raised(height)).toList();
  }

  private static List<GltfNode> nodesOf(Map<String, GodotColliderMesh> hulls, String suffix) {
    return hulls.entrySet().stream()
        .map(hull -> hull.getValue().named(hull.getKey() + suffix))
        .toList();
  }
}
