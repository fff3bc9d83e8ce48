package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A shot as it is watched: the ball on its path, what it sets off, and its drop at the end. All is
 * a function of the seconds since the stroke, so it can be paused, slowed and wound back.
 */
public final class ShotAnimation {
  private static final double DROP_SECONDS = 0.3;
  private static final double PULSE_SECONDS = 0.28;

  private final Plot plot;
  private final Scene scene;
  private final ShotResult shot;
  private final Rotation rollBefore;
  private final Ball ball;
  private final Mesh bumper;
  private final List<Burst> bursts = new ArrayList<>();

  public ShotAnimation(Hole hole, Scene scene, ShotResult shot, Rotation rollBefore) {
    this.plot = new Plot(hole);
    this.scene = scene;
    this.shot = shot;
    this.rollBefore = rollBefore;
    ball = Ball.of(hole.theme());
    bumper = Furniture.bumper(plot, new Clay(Material.GLOSSY)).mesh();
    for (ShotEvent event : shot.events()) {
      bursts.addAll(burstsOf(event));
    }
  }

  /** How long it lasts: the shot, and then the splash or the celebration. */
  public double seconds() {
    return shot.seconds()
        + switch (shot.outcome()) {
          case REST -> 0;
          case WATER, OUT -> 0.8;
          case HOLED -> 1.3;
        };
  }

  public Rotation rollAt(double t) {
    return rollBefore.then(Ball.roll(shot.path(), plot.get(Constant.BALL_RADIUS), t));
  }

  /** How far the flag has risen out of the cup. */
  public double flagLiftAt(double t) {
    double risen = shot.outcome() == Outcome.HOLED ? dropAt(t + DROP_SECONDS / 2) : 0;
    return risen * (2 - risen) * 0.45 * plot.flagHeight();
  }

  /** The ball and the effects. */
  public List<Prop> at(double t) {
    List<Prop> props = new ArrayList<>(ballAt(t));
    for (ShotEvent event : shot.events()) {
      double age = (t - event.t()) / PULSE_SECONDS;
      if (event.kind() == ShotEvent.Kind.BUMPER && age > 0 && age < 1) {
        // The bumpers are one mesh, so the one that is hit gets a swollen twin that hides it.
        nearest(event, Bumper.class, Bumper::centre)
            .map(hit -> Pose.at(Vector.of(hit.centre(), 0)).scaled(1.02 + age * (1 - age) * 1.2))
            .ifPresent(pose -> props.add(new Prop(bumper, pose)));
      }
    }
    Clay chips = new Clay(Material.VEIL);
    for (Burst burst : bursts) {
      burst.addTo(chips, t, 0.07 * effectSize());
    }
    Mesh mesh = chips.mesh();
    if (mesh.vertexCount() > 0) {
      props.add(new Prop(mesh, Pose.ORIGIN));
    }
    return props;
  }

  private List<Prop> ballAt(double t) {
    Vector onPath = Vector.of(shot.path().at(t));
    double drop = dropAt(t);
    if (t >= seconds() && shot.outcome() != Outcome.HOLED) {
      return ball.lying(scene, shot.lie(), rollAt(t));
    }
    if (shot.penalty() > 0 && drop == 1) {
      return List.of();
    }
    double sunk = plot.waterLevel() - 2 * plot.get(Constant.BALL_RADIUS);
    Vector place =
        switch (shot.outcome()) {
          case REST -> onPath;
          case WATER, OUT -> onPath.raised(sunk * drop * drop);
          case HOLED ->
              onPath
                  .towards(Vector.of(shot.lie(), 0), drop * (2 - drop))
                  .raised(plot.cupFloor() * drop * drop);
        };
    return ball.at(scene, place, rollAt(t));
  }

  /** From 0 while the ball is on its path to 1 when it has gone down. */
  private double dropAt(double t) {
    return Math.max(0, Math.min(1, (t - shot.seconds()) / DROP_SECONDS));
  }

  private double effectSize() {
    return (plot.trim() + plot.tile()) / 2;
  }

  private List<Burst> burstsOf(ShotEvent event) {
    Point at = event.at();
    return switch (event.kind()) {
      case WALL, LAND, LIP -> List.of(burst(event, at, 0.3, 4, 0.35, List.of(Palette.CREAM)));
      case GATE -> List.of(burst(event, at, 0.35, 6, 0.45, List.of(Palette.ORANGE)));
      case SAND -> List.of(burst(event, at, 0.4, 8, 0.4, List.of(Palette.SAND.times(0.88))));
      case BUMPER -> List.of(burst(event, at, 0.5, 12, 0.8, Palette.CONFETTI));
      case WATER -> List.of(burst(event, at, 0.8, 22, 0.8, List.of(Colour.WHITE, Palette.SKY)));
      case OUT -> List.of(burst(event, at, 0.6, 10, 0.6, List.of(Palette.CREAM)));
      case HOLED -> List.of(burst(event, shot.lie(), 1.3, 70, 2, Palette.CONFETTI.subList(1, 7)));
      case PORTAL ->
          nearest(event, Portal.class, Portal::centre)
              .map(portal -> warp(event, portal))
              .orElse(List.of());
      case RAMP, LAUNCH, NUDGE, PAD, FAN, WHEEL, WINDMILL, PICKUP -> List.of();
    };
  }

  private List<Burst> warp(ShotEvent event, Portal portal) {
    Point tiles = plot.hole().toTiles(portal.centre());
    List<Colour> colours =
        List.of(Furniture.glowOf(plot.tileAt(Cell.at(tiles.x(), tiles.y()))), Colour.WHITE);
    return List.of(
        burst(event, portal.centre(), 0.6, 12, 0.8, colours),
        burst(event, portal.exit(), 0.6, 12, 0.8, colours));
  }

  /** One that starts near the end of the animation is quicker, so that it is never cut off. */
  private Burst burst(
      ShotEvent event, Point at, double seconds, int chips, double reach, List<Colour> colours) {
    return new Burst(
        event.t(),
        Math.max(0.001, Math.min(seconds, seconds() - event.t())),
        Vector.of(at, scene.heightAt(at)),
        chips,
        reach * effectSize(),
        colours);
  }

  private <F extends Fixture> Optional<F> nearest(
      ShotEvent event, Class<F> kind, Function<F, Point> centre) {
    return scene.layout().fixtures().stream()
        .filter(kind::isInstance)
        .map(kind::cast)
        .min(Comparator.comparingDouble(fixture -> centre.apply(fixture).distanceTo(event.at())));
  }
}
