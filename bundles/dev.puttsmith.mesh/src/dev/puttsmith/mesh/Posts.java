package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Spinner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The meshes of stones, pinwheels and bells. */
record Posts(Plot plot, Kit kit) {
  private static final int SIDES = 12;
  private static final List<Colour> VANES =
      List.of(Palette.RED, Palette.GOLD, Palette.BLUE, Palette.PINK);
  private static final Colour MOSS = Colour.of(0x6f9247);

  /** Round where the ball meets it, and rough above. */
  void stone(Bumper stone, Optional<Art> art) {
    double r = stone.radius();
    double h = stone.top();
    Dice dice = new Dice((int) (1000 * (stone.centre().x() + 7 * stone.centre().y())));
    Outline waist = Outline.circle(SIDES, r, 0.3 * h);
    Outline shoulder = rough(0.85 * r, 0.7 * h, dice);
    Outline crown = rough(0.48 * r, 0.94 * h, dice);
    layersAt(stone.centre(), r, art)
        .matte()
        .skin(Palette.ROCK.times(0.8), waist.raised(-0.6 * h), Palette.ROCK, waist)
        .skin(Palette.ROCK, waist, Palette.ROCK.times(1.2), shoulder)
        .skin(Palette.ROCK.times(1.2), shoulder, Palette.ROCK.towards(MOSS, 0.5), crown)
        .skin(Palette.ROCK.towards(MOSS, 0.5), crown, MOSS, Outline.circle(SIDES, 0, h));
  }

  /** The arms are what the ball meets. The toy on top of the post turns with them. */
  void pinwheel(Spinner spinner, Optional<Art> art, String name) {
    double r = spinner.post();
    double top = spinner.top();
    double height = top + 1.3 * spinner.reach();
    layersAt(spinner.centre(), spinner.reach(), art)
        .glossy()
        .at(plot.levels().leaning(spinner.centre(), 0))
        .turned(
            Palette.CREAM,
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
    kit.add(
        name + "-arms",
        kit.shared(
            () -> arms(spinner, height).givingWayTo(art),
            "arms",
            spinner.reach(),
            spinner.arms(),
            art),
        new Motion.Spin(
            plot.levels().leaning(spinner.centre(), 0), Vector.UP, time -> -spinner.turnAt(time)));
  }

  /** It hangs from a bracket. */
  void bell(Bell bell, Optional<Art> art) {
    double r = bell.radius();
    double h = bell.top();
    Colour wood = plot.paints().darkWood();
    Layers layers = layersAt(bell.centre(), h / 4, art);
    Vector hook = new Vector(-0.24 * h, 0.88 * h, 0);
    layers
        .matte()
        .turned(wood, SIDES, r, -0.3 * h, r, 0.94 * h, 1.5 * r, 0.95 * h, 0, h)
        .beam(wood, new Vector(0, hook.y(), 0), hook.plus(Vector.RIGHT.times(-r)), r)
        .beam(wood, new Vector(0, 0.76 * h, 0), new Vector(-0.12 * h, hook.y(), 0), 0.7 * r);
    layers
        .glossy()
        .at(plot.levels().standing(bell.centre(), 0).moved(hook.x(), hook.y(), 0).scaled(0.12 * h))
        .turned(
            Palette.GOLD,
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
        .turned(Palette.NAVY, SIDES, 0, -2.1, 0.18, -1.9, 0, -1.5);
  }

  private static Mesh arms(Spinner spinner, double height) {
    Clay clay = new Clay(Material.GLOSSY);
    for (int arm = 0; arm < spinner.arms(); arm++) {
      Pose pose = Pose.ORIGIN.turned(Rotation.heading(360.0 * arm / spinner.arms()));
      clay.at(pose.moved(0, 0, -spinner.reach() / 2))
          .box(
              VANES.get(arm % VANES.size()),
              spinner.thickness(),
              spinner.reach(),
              spinner.top(),
              spinner.thickness() / 4);
    }
    return toy(clay, Pose.ORIGIN.raised(height).scaled(0.7 * spinner.reach())).mesh();
  }

  /** Four folded vanes, one unit long. */
  private static Clay toy(Clay clay, Pose hub) {
    Vector fold = new Vector(0, 0.3, 0.5);
    Vector tip = new Vector(0, 0, 1);
    Vector wing = new Vector(0.5, 0, 0.5);
    for (int vane = 0; vane < VANES.size(); vane++) {
      clay.at(hub.turned(Rotation.heading(90 * vane)))
          .sheet(VANES.get(vane), Vector.ZERO, wing, fold)
          .sheet(VANES.get(vane).towards(Colour.WHITE, 0.3), fold, wing, tip);
    }
    return clay;
  }

  private static Outline rough(double radius, double height, Dice dice) {
    List<Vector> corners = new ArrayList<>();
    for (Vector corner : Outline.circle(SIDES, radius, 0).corners()) {
      corners.add(corner.times(dice.between(0.85, 1.1)).raised(height * dice.between(0.93, 1.05)));
    }
    return new Outline(corners);
  }

  private Layers layersAt(Point place, double radius, Optional<Art> art) {
    Pose foot = plot.levels().standing(place, 0);
    Layers layers = kit.layersUnder(art, foot.scaled(2 * radius), true);
    layers.matte().at(foot);
    layers.glossy().at(foot);
    return layers;
  }
}
