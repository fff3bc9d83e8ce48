package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Bumper;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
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
  private record Pulse(double t, Mesh copy, Pose foot) {}

  private final HoleDimensions dimensions;
  private final PhysicsScene scene;
  private final ShotResult shot;
  private final Rotation rollBefore;
  private final BallMesh ball;
  private final List<Pulse> pulses = new ArrayList<>();
  private final List<ParticleBurst> bursts = new ArrayList<>();

  public ShotAnimation(Hole hole, PhysicsScene scene, ShotResult shot, Rotation rollBefore) {
    this.dimensions = new HoleDimensions(hole);
    this.scene = scene;
    this.shot = shot;
    this.rollBefore = rollBefore;
    ball = BallMesh.of(hole.theme());
    // The club knocks a few chips off the ground.
    bursts.add(
        burst(
            0,
            Vector3.of(shot.path().at(0)).onMap(),
            0.35,
            6,
            0.45,
            List.of(FixedMeshColours.ORANGE)));
    for (ShotEvent event : shot.events()) {
      bursts.addAll(burstsOf(event));
      if (event.kind() == ShotEvent.Kind.BUMPER) {
        nearest(
                BumperFixture.class,
                bumper -> bumper.centre().distanceTo(event.at()) - bumper.radius())
            .ifPresent(
                hit ->
                    pulses.add(
                        new Pulse(
                            event.t(),
                            BumperMesh.movableCopyOf(hit, artOf(hit)),
                            Pose.on(hit.centre(), 0)
                                .laidOn(GroundLevels.under(scene, hit.centre())))));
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
    return rollBefore.then(
        BallMesh.roll(shot.path(), dimensions.get(PhysicsConstant.BALL_RADIUS), t));
  }

  /** How far the flag has risen out of the cup. */
  public double flagLiftAt(double t) {
    double risen = shot.outcome() == ShotOutcome.HOLED ? dropAt(t + DROP_SECONDS / 2) : 0;
    return risen * (2 - risen) * 0.45 * dimensions.flagHeight();
  }

  /** The ball and the effects. */
  public List<PosedMesh> at(double t) {
    List<PosedMesh> props = new ArrayList<>(ballAt(t));
    for (Pulse pulse : pulses) {
      double age = (t - pulse.t()) / PULSE_SECONDS;
      if (age > 0 && age < 1) {
        props.add(new PosedMesh(pulse.copy(), pulse.foot().scaled(1.02 + age * (1 - age) * 1.2)));
      }
    }
    MeshBuilder chips = new MeshBuilder(Material.VEIL);
    for (ParticleBurst burst : bursts) {
      burst.addTo(chips, t, 0.07 * effectSize());
    }
    Mesh mesh = chips.build();
    if (mesh.vertexCount() > 0) {
      props.add(new PosedMesh(mesh, Pose.ORIGIN));
    }
    return props;
  }

  private List<PosedMesh> ballAt(double t) {
    Vector3 onPath = Vector3.of(shot.path().at(t));
    double drop = dropAt(t);
    if (t >= seconds() && shot.outcome() != ShotOutcome.HOLED) {
      return ball.lying(scene, shot.lie(), rollAt(t));
    }
    if (shot.penalty() > 0 && drop == 1) {
      return List.of();
    }
    double sunk = dimensions.waterLevel() - 2 * dimensions.get(PhysicsConstant.BALL_RADIUS);
    Vector3 place =
        switch (shot.outcome()) {
          case REST -> onPath;
          case WATER, OUT -> onPath.raised(sunk * drop * drop);
          case HOLED ->
              onPath
                  .towards(Vector3.of(shot.lie(), onPath.y()), drop * (2 - drop))
                  .raised(dimensions.cupFloor() * drop * drop);
        };
    return ball.at(scene, place, rollAt(t));
  }

  /** From 0 while the ball is on its path to 1 when it has gone down. */
  private double dropAt(double t) {
    return Math.max(0, Math.min(1, (t - shot.seconds()) / DROP_SECONDS));
  }

  private Optional<Art> artOf(BumperFixture hit) {
    for (Device device : dimensions.hole().devices()) {
      if (device instanceof Bumper free && free.fixtureOn(dimensions.hole()).equals(hit)) {
        return free.art();
      }
    }
    return Optional.empty();
  }

  private Colour spray() {
    return dimensions.paints().of(ThemeColour.WATER).towards(Colour.WHITE, 0.3);
  }

  private double effectSize() {
    return (dimensions.trim() + dimensions.tile()) / 2;
  }

  /** An event that has no effect of its own gets sparks, so a new device needs nothing here. */
  private List<ParticleBurst> burstsOf(ShotEvent event) {
    Point at = event.at();
    List<Colour> rubble = List.of(FixedMeshColours.RED.times(0.8), FixedMeshColours.CREAM);
    return switch (event.kind()) {
      case WALL, LAND, LIP, NET ->
          List.of(burst(event.t(), at, 0.3, 4, 0.35, List.of(FixedMeshColours.CREAM)));
      case GATE, SPINNER ->
          List.of(burst(event.t(), at, 0.35, 6, 0.45, List.of(FixedMeshColours.ORANGE)));
      case SAND ->
          List.of(
              burst(
                  event.t(),
                  at,
                  0.4,
                  8,
                  0.4,
                  List.of(dimensions.paints().of(ThemeColour.SAND).times(0.88))));
      case BUMPER -> List.of(burst(event.t(), at, 0.5, 12, 0.8, FixedMeshColours.CONFETTI));
      case WATER -> List.of(burst(event.t(), at, 0.8, 22, 0.8, List.of(Colour.WHITE, spray())));
      case OUT -> List.of(burst(event.t(), at, 0.6, 10, 0.6, List.of(FixedMeshColours.CREAM)));
      case HOLED ->
          List.of(
              burst(event.t(), shot.lie(), 1.3, 70, 2, FixedMeshColours.CONFETTI.subList(1, 7)));
      case PORTAL ->
          nearest(PortalFixture.class, portal -> portal.centre().distanceTo(event.at()))
              .map(portal -> warp(event, portal))
              .orElse(List.of());

      case FAN, MAGNET -> List.of(burst(event.t(), at, 0.4, 5, 0.45, List.of(Colour.WHITE)));
      case WHEEL -> List.of(burst(event.t(), at, 0.6, 14, 0.65, List.of(Colour.WHITE, spray())));
      case WINDMILL ->
          List.of(burst(event.t(), at, 0.4, 9, 0.6, List.of(FixedMeshColours.RED, Colour.WHITE)));
      case PICKUP ->
          List.of(
              burst(
                  event.t(),
                  at,
                  0.8,
                  24,
                  1.1,
                  List.of(FixedMeshColours.PINK, FixedMeshColours.RED, Colour.WHITE)));
      case BELL ->
          nearest(BellFixture.class, bell -> 0)
              .map(bell -> List.of(chime(event, bell)))
              .orElse(List.of());
      case CRACK -> List.of(burst(event.t(), at, 0.5, 8, 0.8, rubble));
      case BREAK -> List.of(burst(event.t(), at, 0.9, 36, 1.4, rubble));
      case RAMP, LAUNCH, NUDGE, LOOP, PUSH, PLATFORM -> List.of();
      default ->
          List.of(
              burst(
                  event.t(),
                  at,
                  0.5,
                  14,
                  0.9,
                  List.of(FixedMeshColours.GOLD, FixedMeshColours.ORANGE)));
    };
  }

  private List<ParticleBurst> warp(ShotEvent event, PortalFixture portal) {
    List<Colour> colours =
        List.of(PortalMesh.glowAt(dimensions.hole(), portal.centre()), Colour.WHITE);
    return List.of(
        burst(event.t(), portal.centre(), 0.6, 12, 0.8, colours),
        burst(event.t(), portal.exit(), 0.6, 12, 0.8, colours));
  }

  /** Sparks fly from the bell, which may stand beside the course. */
  private ParticleBurst chime(ShotEvent event, BellFixture bell) {
    Vector3 head =
        dimensions.levels().standing(bell.centre(), 0).position().raised(0.75 * bell.top());
    return new ParticleBurst(
        event.t(), 0.9, head, 24, 0.8 * effectSize(), List.of(FixedMeshColours.GOLD, Colour.WHITE));
  }

  /** One that starts near the end of the animation is quicker, so that it is never cut off. */
  private ParticleBurst burst(
      double t, Point at, double seconds, int chips, double reach, List<Colour> colours) {
    return new ParticleBurst(
        t,
        Math.max(0.001, Math.min(seconds, seconds() - t)),
        Vector3.of(at, scene.heightAt(at)),
        chips,
        reach * effectSize(),
        colours);
  }

  private <F extends Fixture> Optional<F> nearest(Class<F> kind, ToDoubleFunction<F> distance) {
    return scene.layout().all(kind).stream().min(Comparator.comparingDouble(distance));
  }
}
