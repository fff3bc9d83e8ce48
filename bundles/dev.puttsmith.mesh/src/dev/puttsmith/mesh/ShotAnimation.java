package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.FreeBumper;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Bell;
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
import java.util.function.ToDoubleFunction;

/**
 * A shot as it is watched: the ball on its path, what it sets off, and its drop at the end. All is
 * a function of the seconds since the stroke, so it can be paused, slowed and wound back.
 */
public final class ShotAnimation {
  private static final double DROP_SECONDS = 0.3;
  private static final double PULSE_SECONDS = 0.28;

  /** The bumpers are one mesh, so the one that is hit is covered by an enlarged copy. */
  private record Pulse(double t, Mesh twin, Pose foot) {}

  private final Plot plot;
  private final Scene scene;
  private final ShotResult shot;
  private final Rotation rollBefore;
  private final Ball ball;
  private final List<Pulse> pulses = new ArrayList<>();
  private final List<Burst> bursts = new ArrayList<>();

  public ShotAnimation(Hole hole, Scene scene, ShotResult shot, Rotation rollBefore) {
    this.plot = new Plot(hole);
    this.scene = scene;
    this.shot = shot;
    this.rollBefore = rollBefore;
    ball = Ball.of(hole.theme());
    for (ShotEvent event : shot.events()) {
      bursts.addAll(burstsOf(event));
      if (event.kind() == ShotEvent.Kind.BUMPER) {
        nearest(Bumper.class, bumper -> bumper.centre().distanceTo(event.at()) - bumper.radius())
            .ifPresent(
                hit ->
                    pulses.add(
                        new Pulse(
                            event.t(),
                            Bumpers.twinOf(hit, artOf(hit)),
                            Pose.on(hit.centre(), 0).laidOn(Levels.under(scene, hit.centre())))));
      }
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
    for (Pulse pulse : pulses) {
      double age = (t - pulse.t()) / PULSE_SECONDS;
      if (age > 0 && age < 1) {
        props.add(new Prop(pulse.twin(), pulse.foot().scaled(1.02 + age * (1 - age) * 1.2)));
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
                  .towards(Vector.of(shot.lie(), onPath.y()), drop * (2 - drop))
                  .raised(plot.cupFloor() * drop * drop);
        };
    return ball.at(scene, place, rollAt(t));
  }

  /** From 0 while the ball is on its path to 1 when it has gone down. */
  private double dropAt(double t) {
    return Math.max(0, Math.min(1, (t - shot.seconds()) / DROP_SECONDS));
  }

  private Optional<Art> artOf(Bumper hit) {
    for (Device device : plot.hole().devices()) {
      if (device instanceof FreeBumper free && free.fixtureOn(plot.hole()).equals(hit)) {
        return free.art();
      }
    }
    return Optional.empty();
  }

  private Colour spray() {
    return plot.paints().of(Paint.WATER).towards(Colour.WHITE, 0.3);
  }

  private double effectSize() {
    return (plot.trim() + plot.tile()) / 2;
  }

  private List<Burst> burstsOf(ShotEvent event) {
    Point at = event.at();
    return switch (event.kind()) {
      case WALL, LAND, LIP, NET -> List.of(burst(event, at, 0.3, 4, 0.35, List.of(Palette.CREAM)));
      case GATE, SPINNER -> List.of(burst(event, at, 0.35, 6, 0.45, List.of(Palette.ORANGE)));
      case SAND ->
          List.of(burst(event, at, 0.4, 8, 0.4, List.of(plot.paints().of(Paint.SAND).times(0.88))));
      case BUMPER -> List.of(burst(event, at, 0.5, 12, 0.8, Palette.CONFETTI));
      case WATER -> List.of(burst(event, at, 0.8, 22, 0.8, List.of(Colour.WHITE, spray())));
      case OUT -> List.of(burst(event, at, 0.6, 10, 0.6, List.of(Palette.CREAM)));
      case HOLED -> List.of(burst(event, shot.lie(), 1.3, 70, 2, Palette.CONFETTI.subList(1, 7)));
      case PORTAL ->
          nearest(Portal.class, portal -> portal.centre().distanceTo(event.at()))
              .map(portal -> warp(event, portal))
              .orElse(List.of());
      case PAD -> List.of(burst(event, at, 0.5, 14, 0.9, List.of(Palette.GOLD, Palette.ORANGE)));
      case FAN -> List.of(burst(event, at, 0.4, 5, 0.45, List.of(Colour.WHITE)));
      case WHEEL -> List.of(burst(event, at, 0.6, 14, 0.65, List.of(Colour.WHITE, spray())));
      case WINDMILL -> List.of(burst(event, at, 0.4, 9, 0.6, List.of(Palette.RED, Colour.WHITE)));
      case PICKUP ->
          List.of(burst(event, at, 0.8, 24, 1.1, List.of(Palette.PINK, Palette.RED, Colour.WHITE)));
      case BELL ->
          nearest(Bell.class, bell -> 0).map(bell -> List.of(chime(event, bell))).orElse(List.of());
      case RAMP, LAUNCH, NUDGE, LOOP -> List.of();
    };
  }

  private List<Burst> warp(ShotEvent event, Portal portal) {
    List<Colour> colours = List.of(Portals.glowAt(plot.hole(), portal.centre()), Colour.WHITE);
    return List.of(
        burst(event, portal.centre(), 0.6, 12, 0.8, colours),
        burst(event, portal.exit(), 0.6, 12, 0.8, colours));
  }

  /** Sparks fly from the bell, which may stand beside the course. */
  private Burst chime(ShotEvent event, Bell bell) {
    Vector head = plot.levels().standing(bell.centre(), 0).position().raised(0.75 * bell.top());
    return new Burst(
        event.t(), 0.9, head, 24, 0.8 * effectSize(), List.of(Palette.GOLD, Colour.WHITE));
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

  private <F extends Fixture> Optional<F> nearest(Class<F> kind, ToDoubleFunction<F> distance) {
    return scene.layout().all(kind).stream().min(Comparator.comparingDouble(distance));
  }
}
