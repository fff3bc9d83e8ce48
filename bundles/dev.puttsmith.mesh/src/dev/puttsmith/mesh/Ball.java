package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.physics.Trig;
import java.util.List;

/** The ball, with a cream band and spots that show it rolling. */
public final class Ball {
  private static final int SIDES = 16;
  private static final int RINGS = 14;
  private static final Mesh SHADOW = shadow();

  private static final Ball STANDARD = new Ball(Paint.BALL.standard());

  private final Mesh mesh;

  private Ball(int colour) {
    mesh = body(Colour.of(colour));
  }

  /** The ball in a theme's colour. Keep it for more than one frame. */
  public static Ball of(Theme theme) {
    int colour = theme.colour(Paint.BALL);
    return colour == Paint.BALL.standard() ? STANDARD : new Ball(colour);
  }

  /** The ball with its underside at a place, and its shadow on the ground below. */
  public List<Prop> at(Scene scene, Vector underside, Rotation roll) {
    double radius = scene.profile().get(Constant.BALL_RADIUS);
    Prop body = new Prop(mesh, new Pose(underside.raised(radius), roll, radius));
    double ground = scene.heightAt(underside.onMap());
    if (underside.y() < ground - radius / 10) {
      return List.of(body);
    }
    Pose below = Pose.on(underside.onMap(), 0).laidOn(Levels.under(scene, underside.onMap()));
    return List.of(body, new Prop(SHADOW, below.raised(radius / 12).scaled(radius)));
  }

  /** The ball at rest. */
  public List<Prop> lying(Scene scene, Point lie, Rotation roll) {
    return at(scene, Vector.of(lie, scene.heightAt(lie)), roll);
  }

  /** How a ball that never slips has turned so long after the stroke. */
  public static Rotation roll(Trajectory path, double radius, double t) {
    Rotation roll = Rotation.NONE;
    for (Trajectory.Leg leg : path.legs()) {
      Point3 reached = leg.after(Math.max(0, Math.min(leg.seconds(), t - leg.t())));
      Vector axis = Vector.UP.cross(Vector.of(reached).minus(Vector.of(leg.from())));
      if (axis.length() > 0) {
        roll = roll.then(Rotation.about(axis.unit(), axis.length() / radius));
      }
    }
    return roll;
  }

  private static Mesh body(Colour paint) {
    Clay clay =
        new Clay(Material.GLOSSY)
            .at(Pose.ORIGIN.turned(Rotation.about(Vector.NEAR, 0.9).then(Rotation.heading(40))));
    for (int ring = 0; ring < RINGS; ring++) {
      Outline lower = latitude(ring);
      Outline upper = latitude(ring + 1);
      boolean marked = ring == 0 || ring == RINGS / 2 || ring == RINGS - 1;
      Colour colour = marked ? Palette.CREAM : paint;
      for (int i = 0; i < SIDES; i++) {
        if (ring > 0) {
          clay.curved(colour, lower.corner(i), lower.corner(i + 1), upper.corner(i + 1));
        }
        if (ring < RINGS - 1) {
          clay.curved(colour, lower.corner(i), upper.corner(i + 1), upper.corner(i));
        }
      }
    }
    return clay.mesh();
  }

  private static Outline latitude(int ring) {
    double degrees = 180.0 * ring / RINGS;
    return Outline.circle(SIDES, Trig.sinDegrees(degrees), -Trig.cosDegrees(degrees));
  }

  private static Mesh shadow() {
    Colour dark = Palette.SHADE.withAlpha(0.4);
    Outline core = Outline.circle(SIDES, 0.7, 0);
    return new Clay(Material.VEIL)
        .at(new Vector(0.3, 0, 0))
        .skin(dark.withAlpha(0), Outline.circle(SIDES, 1.45, 0), dark, core)
        .face(dark, core)
        .mesh();
  }
}
