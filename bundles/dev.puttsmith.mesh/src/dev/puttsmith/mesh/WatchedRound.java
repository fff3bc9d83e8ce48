package dev.puttsmith.mesh;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.BarrierChange;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A round as it is aimed and watched, in the preview and in the browser. A shot is simulated in
 * full when it is struck; the clock only decides how much of it has been seen.
 */
public final class WatchedRound {
  /** What a player is told of a shot that has {@link ShotResult#timedOut}. */
  public static final String TIMED_OUT = "The time limit stopped the ball";

  /** What the ball is doing at the time on the clock. */
  public enum Phase {
    AIMING,
    ROLLING,
    HOLED
  }

  /** The latest shot, with the strokes that came before it and the clock when it was struck. */
  public record Watched(
      Round.Turn turn, int strokesBefore, double struckAt, ShotAnimation animation) {}

  /** How long a door takes to move. The ball does not wait for it. */
  private static final double DOOR_SECONDS = 0.25;

  private static final double EPSILON = 1e-6;

  /** The least radius, in pixels, of a marker that the eye can follow. */
  private static final double LEAST_MARKER_PIXELS = 5;

  private final Hole hole;
  private final PhysicsScene scene;
  private final PlayClock clock;
  private final List<PickupFixture> pickups;

  /** The period of the slowest moving part; 0 when nothing moves. */
  private final double cycle;

  private Point start;
  private Round round;
  private int strokesCarried;
  private Optional<Watched> latest = Optional.empty();
  private boolean watching;
  private Optional<Shot> linedUp = Optional.empty();
  private Optional<Stroke> unreported = Optional.empty();
  private Optional<Aim> chosenAim = Optional.empty();

  public WatchedRound(Hole hole, PhysicsScene scene, PlayClock clock) {
    this.hole = hole;
    this.scene = scene;
    this.clock = clock;
    pickups = scene.layout().all(PickupFixture.class);
    cycle = scene.layout().fixtures().stream().mapToDouble(Fixture::cycle).max().orElse(0);
    startAt(scene.layout().tee());
  }

  /**
   * Carries on from the play of this hole before an edit. If only the physics changed, the latest
   * shot is played again with the same aim and power; otherwise the round starts again.
   */
  public void takeOver(WatchedRound before, boolean sameGround) {
    if (!before.start.equals(before.scene.layout().tee())) {
      scene.lieNear(before.start).ifPresent(this::startAt);
    }
    if (before.round.turns().isEmpty()) {
      chosenAim = before.chosenAim;
    }
    Optional<Watched> again =
        before.latest.filter(last -> sameGround && scene.onCourse(last.turn().shot().from()));
    if (again.isPresent()) {
      Shot shot = again.get().turn().shot();
      Aim aim = Aim.of(shot, before.scene.profile());
      continueFrom(
          scene.hasState(shot.state()) ? shot.start() : Position.at(shot.from()),
          again.get().strokesBefore());
      strike(aim.stroke(scene.profile(), shot.time()));
    }
  }

  /** Goes on from where these strokes from the tee have left the ball. */
  public void resume(List<Stroke> strokes) {
    round = Round.replay(scene, strokes);
  }

  /** The latest stroke, once, when its ball has been seen to stop. */
  public Optional<Stroke> takeFinishedStroke() {
    Optional<Stroke> seen = unreported.filter(stroke -> phase() != Phase.ROLLING);
    seen.ifPresent(stroke -> unreported = Optional.empty());
    return seen;
  }

  public PhysicsScene scene() {
    return scene;
  }

  public Point lie() {
    return round.lie();
  }

  public Phase phase() {
    if (watched().filter(shot -> sinceStroke() < shot.animation().seconds()).isPresent()) {
      return Phase.ROLLING;
    }
    return round.holed() ? Phase.HOLED : Phase.AIMING;
  }

  /** The shot that is on show; none after a retry or when it has been taken back. */
  public Optional<Watched> watched() {
    return latest.filter(shot -> watching);
  }

  private double sinceStroke() {
    return latest.map(shot -> clock.now() - shot.struckAt()).orElse(0.0);
  }

  /** What has happened to the ball from this time on the clock until just before now. */
  public List<ShotEvent> eventsSince(double time) {
    return watched().map(shot -> shot.turn().result().events()).orElse(List.of()).stream()
        .filter(event -> hasPassed(event.t(), time))
        .toList();
  }

  /** The shot, if its ball has come to the end of its path in that same while. */
  public Optional<ShotResult> endedSince(double time) {
    return watched()
        .map(shot -> shot.turn().result())
        .filter(shot -> hasPassed(shot.seconds(), time));
  }

  /** The underside of the ball; where its path ended, while it goes down. */
  public Vector3 ball() {
    return phase() == Phase.ROLLING
        ? Vector3.of(latest.get().turn().result().path().at(sinceStroke()))
        : Vector3.of(lie(), scene.heightAt(lie()));
  }

  /** The same, unless it is going down or is in the cup. */
  public Optional<Vector3> ballInPlay() {
    boolean onPath =
        watched().filter(shot -> sinceStroke() <= shot.turn().result().seconds()).isPresent();
    return onPath || phase() == Phase.AIMING ? Optional.of(ball()) : Optional.empty();
  }

  /**
   * The hole, the ball with what it sets off, and its markers, at the time on the clock.
   *
   * @param lengthPerPixel what one pixel covers, so that the markers stay large enough to see
   */
  public List<PosedMesh> meshes(HoleModel model, double lengthPerPixel) {
    double flagLift = watched().map(shot -> shot.animation().flagLiftAt(sinceStroke())).orElse(0.0);
    List<PosedMesh> meshes =
        new ArrayList<>(
            model.at(
                clock.now(),
                flagLift,
                this::hasTaken,
                barrier -> sunk(model.barriers().get(barrier), barrier)));
    meshes.addAll(
        watched()
            .map(shot -> shot.animation().at(sinceStroke()))
            .orElseGet(() -> model.ball().lying(scene, lie(), Rotation.NONE)));
    double size = markerSize(lengthPerPixel);
    if (ballRadius() < size / 2) {
      ballInPlay().ifPresent(ball -> meshes.add(AimGuideMeshes.beacon(ball, size)));
    }
    if (phase() == Phase.AIMING) {
      meshes.add(AimGuideMeshes.ring(scene, lie(), size, clock.now()));
    }
    return meshes;
  }

  /** This share of the dotted line of the {@link #forecast}. */
  public PosedMesh ghostLine(double lengthPerPixel, double share) {
    return AimGuideMeshes.ghost(forecast(), ballRadius(), markerSize(lengthPerPixel), share);
  }

  /** A penalty counts from when it is seen. */
  public int strokes() {
    return watched()
        .filter(shot -> sinceStroke() < shot.turn().result().seconds())
        .map(shot -> shot.strokesBefore() + 1)
        .orElse(strokesCarried + round.strokes());
  }

  /** Whether the ball has been seen to take a pickup, counted from 0 among the hole's. */
  boolean hasTaken(int pickup) {
    PickupFixture pickupFixture = pickups.get(pickup);
    boolean stillAhead =
        watched().stream()
            .flatMap(shot -> shot.turn().result().events().stream())
            .filter(event -> event.kind() == ShotEvent.Kind.PICKUP && event.t() > sinceStroke())
            .anyMatch(event -> event.at().equals(pickupFixture.centre()));
    return !stillAhead && round.taken().contains(pickupFixture);
  }

  public boolean fromTee() {
    return scene.layout().tees().contains(start);
  }

  public Aim aim() {
    return chosenAim.orElseGet(() -> Aim.atCup(scene, lie()));
  }

  public void aim(Aim aim) {
    chosenAim = Optional.of(aim);
    linedUp = Optional.empty();
  }

  /** What will come of the shot that is lined up, or else what would come of shooting now. */
  public ShotResult forecast() {
    return scene.play(linedUp.orElseGet(() -> strokeNow().from(round.position())));
  }

  public void shoot() {
    if (phase() == Phase.AIMING) {
      strike(strokeNow());
    }
  }

  /** Puts the ball where a route's next shot starts, and aims as that does. */
  public void lineUp(Shot shot) {
    if (round.holed() || !shot.start().equals(round.position())) {
      continueFrom(shot.start(), strokes());
    }
    watching = false;
    aim(Aim.of(shot, scene.profile()));
    linedUp = Optional.of(shot);
  }

  /** Leaves the aim of a shot that was lined up to the player. */
  public void clearLinedUpShot() {
    linedUp = Optional.empty();
  }

  /** Plays exactly this stroke, and sets the clock to its time if anything here depends on that. */
  public void strike(Stroke stroke) {
    Rotation roll =
        latest.map(shot -> shot.animation().rollAt(sinceStroke())).orElse(Rotation.NONE);
    if (cycle > 0) {
      clock.set(stroke.time());
    }
    clock.pause(false);
    clearLinedUpShot();
    int before = strokesCarried + round.strokes();
    Shot shot = stroke.from(round.position());
    ShotResult result = round.play(stroke);
    ShotAnimation animation = new ShotAnimation(hole, scene, result, roll);
    latest = Optional.of(new Watched(new Round.Turn(shot, result), before, clock.now(), animation));
    watching = true;
    unreported = Optional.of(stroke);
    // After a penalty the ball is back where it was, and the aim that failed is the one to mend.
    chosenAim =
        result.outcome() != ShotOutcome.REST && result.lie().equals(shot.from())
            ? Optional.of(Aim.of(shot, scene.profile()))
            : Optional.empty();
  }

  public boolean canTakeBack() {
    return !round.turns().isEmpty();
  }

  /** Undoes the last shot and keeps its aim, to be bettered. */
  public void takeBack() {
    if (canTakeBack()) {
      List<Round.Turn> turns = round.turns();
      aim(Aim.of(turns.get(turns.size() - 1).shot(), scene.profile()));
      round.takeBack();
      watching = false;
    }
  }

  /** Starts a new round at a place where a ball can lie. */
  public void startAt(Point place) {
    start = place;
    continueFrom(Position.at(place), 0);
  }

  /** Starts anew from the tee that a lot falls on, which is any whole number. */
  public void drawTee(int lot) {
    List<Point> tees = scene.layout().tees();
    startAt(tees.get(Math.floorMod(lot, tees.size())));
  }

  /** The strokes that holed the ball, if they were all played in a row from the tee. */
  public Optional<List<Stroke>> solution() {
    if (!round.holed() || !round.start().equals(scene.layout().tee()) || strokesCarried > 0) {
      return Optional.empty();
    }
    return Optional.of(round.turns().stream().map(turn -> Stroke.of(turn.shot())).toList());
  }

  /** The seconds that can be scrubbed: the shot on show, or else one cycle of the moving parts. */
  public double timeline() {
    return watched().map(shot -> shot.animation().seconds()).orElse(cycle);
  }

  public double playhead() {
    if (watching) {
      return Math.min(sinceStroke(), timeline());
    }
    return cycle > 0 ? Math.max(0, clock.now()) % cycle : 0;
  }

  public void seek(double seconds) {
    // The end of a shot must not be rounded to just before it, nor that of a cycle to its start.
    clock.set(
        watched()
            .map(shot -> shot.struckAt() + seconds + EPSILON)
            .orElse(Math.min(seconds, timeline() - EPSILON)));
  }

  /** Jumps to the end of the shot on show. */
  public void skip() {
    seek(timeline());
  }

  private boolean hasPassed(double secondsIntoShot, double since) {
    return since - latest.get().struckAt() <= secondsIntoShot && secondsIntoShot < sinceStroke();
  }

  private void continueFrom(Position position, int strokes) {
    round = new Round(scene.inState(position.state()), position.lie());
    strokesCarried = strokes;
    watching = false;
    chosenAim = Optional.empty();
  }

  private Stroke strokeNow() {
    return aim().stroke(scene.profile(), cycle > 0 ? Math.max(0, clock.now()) : 0);
  }

  private double ballRadius() {
    return scene.profile().get(PhysicsConstant.BALL_RADIUS);
  }

  private double markerSize(double lengthPerPixel) {
    return Math.max(ballRadius(), LEAST_MARKER_PIXELS * lengthPerPixel);
  }

  /** How far a barrier has sunk by now. A timer that outlasts the shot runs out with it. */
  private double sunk(BarrierPart part, int barrier) {
    if (watched().isEmpty()) {
      return part.sunkAt(PhysicsScene.countIn(round.position().state(), barrier));
    }
    Round.Turn turn = latest.get().turn();
    double sunk = part.sunkAt(PhysicsScene.countIn(turn.shot().state(), barrier));
    for (BarrierChange change : turn.result().changes()) {
      double moved =
          Math.min(
              1, (sinceStroke() - Math.min(change.t(), turn.result().seconds())) / DOOR_SECONDS);
      if (change.barrier() == barrier && moved > 0) {
        sunk =
            moved == 1
                ? part.sunkAt(change.count())
                : sunk + moved * (part.sunkAt(change.count()) - sunk);
      }
    }
    return sunk;
  }
}
