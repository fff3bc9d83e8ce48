package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A propeller in a duct, and gusts over all the ground that it blows on. */
record FanMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int SIDES = 16;
  private static final int MOST_IN_A_ROW = 5;
  private static final Colour AIR = Colour.of(0xe4f7ff);

  /** Lays a shape that was turned round the upright along the wind. */
  private static final Rotation LAID = Rotation.about(Vector3.RIGHT, -Math.PI / 2);

  void build(FanFixture fan, Optional<Art> art, String name) {
    Pose foot = dimensions.levels().leaning(fan.centre(), fan.angle()).scaled(fan.radius());
    Pose axle = foot.carrying(new Pose(new Vector3(0, 1.45, 0), LAID, 1));
    MeshBuilder housing = collector.layersUnder(art, foot.scaled(2), true).glossy();
    housing
        .at(foot)
        .lathe(FixedMeshColours.BLUE, SIDES, 1, 0, 1, 0.3, 0.85, 0.45)
        .lathe(FixedMeshColours.CREAM, SIDES, 0.85, 0.45, 0, 0.45)
        .at(axle)
        .lathe(FixedMeshColours.BLUE, SIDES, 0.95, -0.3, 1.12, -0.25, 1.2, 0.2)
        .lathe(FixedMeshColours.CREAM, SIDES, 1.2, 0.2, 1.2, 0.36, 1.03, 0.36)
        .lathe(FixedMeshColours.NAVY, SIDES, 1.03, 0.36, 0.95, -0.3)
        .lathe(FixedMeshColours.GOLD, 8, 0, -0.75, 0.26, -0.65, 0.3, -0.1, 0, -0.1);
    collector.add(
        name + "-propeller",
        collector.shared(() -> propeller().hiddenBy(art), "propeller", art),
        new PartMotion.Spin(axle, Vector3.UP, fan::turnAt));
    if (fan.strength() > 0) {
      tint(fan);
      gusts(fan, name);
    }
  }

  private static Mesh propeller() {
    MeshBuilder meshBuilder =
        new MeshBuilder(Material.GLOSSY)
            .lathe(FixedMeshColours.GOLD, 8, 0.24, -0.1, 0.22, 0.3, 0, 0.5);
    for (int blade = 0; blade < 4; blade++) {
      meshBuilder
          .at(Pose.ORIGIN.turned(Rotation.heading(90 * blade)))
          .twoSidedFace(
              Colour.WHITE,
              new Vector3(0.1, 0.05, 0),
              new Vector3(0.75, -0.15, 0.42),
              new Vector3(0.92, 0.05, 0),
              new Vector3(0.75, 0.25, -0.42));
    }
    return meshBuilder.build();
  }

  /** Pales the ground in the wind, a tile at a time so that none hangs over the void. */
  private void tint(FanFixture fan) {
    List<Point> corners = new ArrayList<>();
    for (Point corner : fan.area()) {
      corners.add(dimensions.hole().toTiles(corner));
    }
    MeshBuilder veil = collector.layers().veil().at(Vector3.UP.times(dimensions.decalOffset()));
    MeshOutline area = MeshOutline.of(fan.area());
    for (Cell cell : Footprint.polygon(corners).cells()) {
      if (dimensions.tileAt(cell) != Tile.VOID) {
        double beyond = dimensions.hole().centreOf(cell).distanceTo(fan.centre()) / fan.reach();
        veil.face(
            AIR.withAlpha(0.34 - 0.12 * Math.min(1, beyond)),
            dimensions.floorOf(cell).within(area));
      }
    }
  }

  private void gusts(FanFixture fan, String name) {
    int lanes = countIn(fan.width(), 0.7);
    double size = Math.min(0.3 * fan.width() / lanes, 0.4 * dimensions.tile());
    double pace = dimensions.tile() * (0.6 + 0.5 * Math.sqrt(fan.strength() / dimensions.tile()));
    Mesh gust = collector.shared(FanMesh::gust, "gust");
    for (int lane = 0; lane < lanes; lane++) {
      double aside = fan.width() * ((lane + 0.5) / lanes - 0.5);
      Point from = fan.centre().towards(fan.angle(), 0, aside);
      Pose start =
          dimensions
              .levels()
              .leaning(from, fan.angle())
              .raised(0.4 * dimensions.get(PhysicsConstant.RAIL_HEIGHT));
      double length = reachOverCourse(fan, from);
      Vector3 way = start.rotation().apply(Vector3.NEAR).times(-length);
      int count = length > 0 ? countIn(length, 1.4) : 0;
      for (int i = 0; i < count; i++) {
        double lead = (i + 0.25 + 0.5 * (lane % 2)) / count;
        PartMotion drift = new PartMotion.Drift(start.scaled(size), way, length / pace, lead);
        collector.add(name + "-gust-" + lane + "-" + i, gust, drift);
      }
    }
  }

  private int countIn(double length, double tilesEach) {
    return (int) Math.max(1, Math.min(MOST_IN_A_ROW, length / dimensions.tile() / tilesEach + 0.5));
  }

  private double reachOverCourse(FanFixture fan, Point from) {
    double length = fan.reach();
    while (length > 0 && dimensions.tileUnder(from.towards(fan.angle(), length, 0)) == Tile.VOID) {
      length -= dimensions.tile() / 4;
    }
    return length;
  }

  /** A chevron with a tail that fades behind it. */
  private static Mesh gust() {
    Colour white = Colour.WHITE.withAlpha(0.9);
    return MarkerShapes.chevron(new MeshBuilder(Material.VEIL), white)
        .gradientQuad(
            white.withAlpha(0),
            new Vector3(-0.08, 0, 2.8),
            new Vector3(0.08, 0, 2.8),
            white.withAlpha(0.7),
            new Vector3(0.2, 0, 0.1),
            new Vector3(-0.2, 0, 0.1))
        .build();
  }
}
