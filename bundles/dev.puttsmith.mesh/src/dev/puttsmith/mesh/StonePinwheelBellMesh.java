package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The meshes of stones, pinwheels and bells. */
record StonePinwheelBellMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  private static final int SIDES = 12;
  private static final List<Colour> VANES =
      List.of(
          FixedMeshColours.RED,
          FixedMeshColours.GOLD,
          FixedMeshColours.BLUE,
          FixedMeshColours.PINK);
  private static final Colour MOSS = Colour.of(0x6f9247);

  /** Round where the ball meets it, and rough above. */
  void stone(BumperFixture stone, Optional<Art> art) {
    double r = stone.radius();
    double h = stone.top();
    MeshRandom random =
        new MeshRandom((int) (1000 * (stone.centre().x() + 7 * stone.centre().y())));
    MeshOutline waist = MeshOutline.circle(SIDES, r, 0.3 * h);
    MeshOutline shoulder = rough(0.85 * r, 0.7 * h, random);
    MeshOutline crown = rough(0.48 * r, 0.94 * h, random);
    layersAt(stone.centre(), r, art)
        .matte()
        .loft(
            FixedMeshColours.ROCK.times(0.8), waist.raised(-0.6 * h), FixedMeshColours.ROCK, waist)
        .loft(FixedMeshColours.ROCK, waist, FixedMeshColours.ROCK.times(1.2), shoulder)
        .loft(
            FixedMeshColours.ROCK.times(1.2),
            shoulder,
            FixedMeshColours.ROCK.towards(MOSS, 0.5),
            crown)
        .loft(
            FixedMeshColours.ROCK.towards(MOSS, 0.5), crown, MOSS, MeshOutline.circle(SIDES, 0, h));
  }

  /** The arms are what the ball meets. The toy on top of the post turns with them. */
  void pinwheel(PinwheelFixture pinwheelFixture, Optional<Art> art, String name) {
    double r = pinwheelFixture.post();
    double top = pinwheelFixture.top();
    double height = top + 1.3 * pinwheelFixture.reach();
    layersAt(pinwheelFixture.centre(), pinwheelFixture.reach(), art)
        .glossy()
        .at(dimensions.levels().leaning(pinwheelFixture.centre(), 0))
        .lathe(
            FixedMeshColours.CREAM,
            SIDES,
            r,
            -r,
            r,
            1.1 * top,
            0.35 * r,
            1.1 * top + r,
            0.35 * r,
            height,
            0,
            height + r);
    collector.add(
        name + "-arms",
        collector.shared(
            () -> arms(pinwheelFixture, height).hiddenBy(art),
            "arms",
            pinwheelFixture.reach(),
            pinwheelFixture.arms(),
            art),
        new PartMotion.Spin(
            dimensions.levels().leaning(pinwheelFixture.centre(), 0),
            Vector3.UP,
            time -> -pinwheelFixture.turnAt(time)));
  }

  /** It hangs from a bracket. */
  void bell(BellFixture bell, Optional<Art> art) {
    double r = bell.radius();
    double h = bell.top();
    Colour wood = dimensions.paints().darkWood();
    StaticMeshLayers layers = layersAt(bell.centre(), h / 4, art);
    Vector3 hook = new Vector3(-0.24 * h, 0.88 * h, 0);
    layers
        .matte()
        .lathe(wood, SIDES, r, -0.3 * h, r, 0.94 * h, 1.5 * r, 0.95 * h, 0, h)
        .beam(wood, new Vector3(0, hook.y(), 0), hook.plus(Vector3.RIGHT.times(-r)), r)
        .beam(wood, new Vector3(0, 0.76 * h, 0), new Vector3(-0.12 * h, hook.y(), 0), 0.7 * r);
    layers
        .glossy()
        .at(
            dimensions
                .levels()
                .standing(bell.centre(), 0)
                .moved(hook.x(), hook.y(), 0)
                .scaled(0.12 * h))
        .lathe(
            FixedMeshColours.GOLD,
            SIDES,
            0,
            -1.5,
            1,
            -1.75,
            0.7,
            -1.35,
            0.58,
            -0.65,
            0.35,
            -0.35,
            0.08,
            -0.3,
            0.08,
            0)
        .lathe(FixedMeshColours.NAVY, SIDES, 0, -2.1, 0.18, -1.9, 0, -1.5);
  }

  private static Mesh arms(PinwheelFixture pinwheelFixture, double height) {
    MeshBuilder meshBuilder = new MeshBuilder(Material.GLOSSY);
    for (int arm = 0; arm < pinwheelFixture.arms(); arm++) {
      Pose pose = Pose.ORIGIN.turned(Rotation.heading(360.0 * arm / pinwheelFixture.arms()));
      meshBuilder
          .at(pose.moved(0, 0, -pinwheelFixture.reach() / 2))
          .box(
              VANES.get(arm % VANES.size()),
              pinwheelFixture.thickness(),
              pinwheelFixture.reach(),
              pinwheelFixture.top(),
              pinwheelFixture.thickness() / 4);
    }
    return toy(meshBuilder, Pose.ORIGIN.raised(height).scaled(0.7 * pinwheelFixture.reach()))
        .build();
  }

  /** Four folded vanes, one unit long. */
  private static MeshBuilder toy(MeshBuilder meshBuilder, Pose hub) {
    Vector3 fold = new Vector3(0, 0.3, 0.5);
    Vector3 tip = new Vector3(0, 0, 1);
    Vector3 wing = new Vector3(0.5, 0, 0.5);
    for (int vane = 0; vane < VANES.size(); vane++) {
      meshBuilder
          .at(hub.turned(Rotation.heading(90 * vane)))
          .twoSidedFace(VANES.get(vane), Vector3.ZERO, wing, fold)
          .twoSidedFace(VANES.get(vane).towards(Colour.WHITE, 0.3), fold, wing, tip);
    }
    return meshBuilder;
  }

  private static MeshOutline rough(double radius, double height, MeshRandom random) {
    List<Vector3> corners = new ArrayList<>();
    for (Vector3 corner : MeshOutline.circle(SIDES, radius, 0).corners()) {
      corners.add(
          corner.times(random.between(0.85, 1.1)).raised(height * random.between(0.93, 1.05)));
    }
    return new MeshOutline(corners);
  }

  private StaticMeshLayers layersAt(Point place, double radius, Optional<Art> art) {
    Pose foot = dimensions.levels().standing(place, 0);
    StaticMeshLayers layers = collector.layersUnder(art, foot.scaled(2 * radius), true);
    layers.matte().at(foot);
    layers.glossy().at(foot);
    return layers;
  }
}
