package dev.puttsmith.game;

import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;

/** One ball's play of one hole, from a first lie to the cup. */
public final class Round {
  /** A shot and what came of it. */
  public record Turn(Shot shot, ShotResult result) {}

  private final PhysicsScene scene;
  private final Point start;
  private final List<Turn> turns = new ArrayList<>();

  public Round(PhysicsScene scene) {
    this(scene, scene.layout().tee());
  }

  public Round(PhysicsScene scene, Point start) {
    this.scene = scene;
    this.start = start;
  }

  /** Plays these strokes from the tee, until they run out or the ball drops. */
  public static Round replay(PhysicsScene scene, List<Stroke> strokes) {
    return replay(scene, scene.layout().tee(), strokes);
  }

  /** Restores a round from its {@link #start} and what it had {@link #played}. */
  public static Round replay(PhysicsScene scene, Point start, List<Stroke> strokes) {
    Round round = new Round(scene, start);
    for (Stroke stroke : strokes) {
      if (!round.holed()) {
        round.play(stroke);
      }
    }
    return round;
  }

  /** The result has no event for a pickup that an earlier shot took. */
  public ShotResult play(Stroke stroke) {
    if (holed()) {
      throw new IllegalStateException("The ball is already in the cup");
    }
    Shot shot = stroke.from(position());
    ShotResult result = scene.play(shot, taken());
    turns.add(new Turn(shot, result));
    return result;
  }

  /** Forgets the last shot and its penalty, if there was one. */
  public void takeBack() {
    if (!turns.isEmpty()) {
      turns.remove(turns.size() - 1);
    }
  }

  public List<Turn> turns() {
    return List.copyOf(turns);
  }

  public Point start() {
    return start;
  }

  public List<Stroke> played() {
    List<Stroke> played = new ArrayList<>();
    for (Turn turn : turns) {
      played.add(Stroke.of(turn.shot()));
    }
    return played;
  }

  /** The pickups that are gone. A ball keeps what it took on its way into the water. */
  public List<PickupFixture> taken() {
    List<PickupFixture> taken = new ArrayList<>();
    for (Turn turn : turns) {
      taken.addAll(scene.pickupsOf(turn.result()));
    }
    return taken;
  }

  /** The health of all the pickups that are gone. */
  public int healthTaken() {
    int health = 0;
    for (PickupFixture pickupFixture : taken()) {
      health += pickupFixture.health();
    }
    return health;
  }

  /** Where the ball lies, and the state of the hole. */
  public Position position() {
    return turns.isEmpty() ? new Position(start, scene.state()) : last().next();
  }

  public Point lie() {
    return turns.isEmpty() ? start : last().lie();
  }

  /** Shots and penalties so far. */
  public int strokes() {
    int strokes = 0;
    for (Turn turn : turns) {
      strokes += 1 + turn.result().penalty();
    }
    return strokes;
  }

  public boolean holed() {
    return !turns.isEmpty() && last().outcome() == ShotOutcome.HOLED;
  }

  private ShotResult last() {
    return turns.get(turns.size() - 1).result();
  }
}
