package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.physics.Trig;
import java.util.List;

/** The ball, with a cream band and spots that show it rolling. */
public final class BallMesh {
  private static final int SIDES = 16;
  private static final int RINGS = 14;
  private static final Mesh SHADOW = shadow();

  private static final BallMesh STANDARD = new BallMesh(ThemeColour.BALL.defaultColour());

  private final Mesh mesh;

  private BallMesh(int colour) {
    mesh = body(Colour.of(colour));
  }

  /** The ball in a theme's colour. Keep it for more than one frame. */
  public static BallMesh of(Theme theme) {
    int colour = theme.colour(ThemeColour.BALL);
    return colour == ThemeColour.BALL.defaultColour() ? STANDARD : new BallMesh(colour);
  }

  /** The ball with its underside at a place, and its shadow on the ground below. */
  public List<PosedMesh> at(PhysicsScene scene, Vector3 underside, Rotation roll) {
    double radius = scene.profile().get(PhysicsConstant.BALL_RADIUS);
    PosedMesh body = new PosedMesh(mesh, new Pose(underside.raised(radius), roll, radius));
    double ground = scene.heightAt(underside.onMap());
    if (underside.y() < ground - radius / 10) {
      return List.of(body);
    }
    Pose below = Pose.on(underside.onMap(), 0).laidOn(GroundLevels.under(scene, underside.onMap()));
    return List.of(body, new PosedMesh(SHADOW, below.raised(radius / 12).scaled(radius)));
  }

  /** The ball at rest. */
  public List<PosedMesh> lying(PhysicsScene scene, Point lie, Rotation roll) {
    return at(scene, Vector3.of(lie, scene.heightAt(lie)), roll);
  }

  /** How a ball that never slips has turned so long after the stroke. */
  public static Rotation roll(Trajectory path, double radius, double t) {
    Rotation roll = Rotation.NONE;
    for (Trajectory.Leg leg : path.legs()) {
      Point3 reached = leg.after(Math.max(0, Math.min(leg.seconds(), t - leg.t())));
      Vector3 axis = Vector3.UP.cross(Vector3.of(reached).minus(Vector3.of(leg.from())));
      if (axis.length() > 0) {
        roll = roll.then(Rotation.about(axis.unit(), axis.length() / radius));
      }
    }
    return roll;
  }

  private static Mesh body(Colour paint) {
    MeshBuilder meshBuilder =
        new MeshBuilder(Material.GLOSSY)
            .at(Pose.ORIGIN.turned(Rotation.about(Vector3.NEAR, 0.9).then(Rotation.heading(40))));
    for (int ring = 0; ring < RINGS; ring++) {
      MeshOutline lower = latitude(ring);
      MeshOutline upper = latitude(ring + 1);
      boolean marked = ring == 0 || ring == RINGS / 2 || ring == RINGS - 1;
      Colour colour = marked ? FixedMeshColours.CREAM : paint;
      for (int i = 0; i < SIDES; i++) {
        if (ring > 0) {
          meshBuilder.sphereTriangle(
              colour, lower.corner(i), lower.corner(i + 1), upper.corner(i + 1));
        }
        if (ring < RINGS - 1) {
          meshBuilder.sphereTriangle(colour, lower.corner(i), upper.corner(i + 1), upper.corner(i));
        }
      }
    }
    return meshBuilder.build();
  }

  private static MeshOutline latitude(int ring) {
    double degrees = 180.0 * ring / RINGS;
    return MeshOutline.circle(SIDES, Trig.sinDegrees(degrees), -Trig.cosDegrees(degrees));
  }

  private static Mesh shadow() {
    Colour dark = FixedMeshColours.SHADE.withAlpha(0.4);
    MeshOutline core = MeshOutline.circle(SIDES, 0.7, 0);
    return new MeshBuilder(Material.VEIL)
        .at(new Vector3(0.3, 0, 0))
        .loft(dark.withAlpha(0), MeshOutline.circle(SIDES, 1.45, 0), dark, core)
        .face(dark, core)
        .build();
  }
}
