package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.FogRoomDials;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/** A dark maze to roll through: find the keys, dodge the wisps, and drop into the lair. */
final class FogRoom {

  /** The share of the gap to the wanted velocity that is closed in a step. */
  private static final double GRIP = 0.09;

  private static final double WALL_BOUNCE = 0.55;
  private static final double AUDIBLE = 2.5;
  private static final double REACH = 1;
  private static final double WISP_RADIUS = 0.38;
  private static final int SAFE_STEPS = 120;

  /** Within this many cells of the pointer the ball eases off, so that it can be parked. */
  private static final double EASE = 2;

  final FogRoomMaze maze;
  final EncounterBall ball;
  private final Dials dials;
  private final SoundCueQueue cues;
  private final Cell lair;
  private final List<Cell> keys = new ArrayList<>();
  private final List<Cell> hearts = new ArrayList<>();
  private final List<Cell> wisps = new ArrayList<>();
  private final int[] keysTaken;
  private final int[] heartsTaken;
  private final int[] seen;
  private final double cell;
  private final double left;
  private final double top;
  private int clock;
  private int safe;

  FogRoom(Dials dials, SeededRandom random, SoundCueQueue cues) {
    this.dials = dials;
    this.cues = cues;
    maze =
        new FogRoomMaze(dials.count(FogRoomDials.ACROSS), dials.count(FogRoomDials.DEEP), random);
    List<Cell> free = new ArrayList<>(maze.chambers());
    Cell start = free.remove(0);
    lair = free.remove(free.size() - 1);
    deal(free, dials.count(FogRoomDials.KEYS), keys, random);
    deal(free, dials.count(FogRoomDials.HEARTS), hearts, random);
    deal(free, dials.count(FogRoomDials.WISPS), wisps, random);
    keysTaken = new int[keys.size()];
    heartsTaken = new int[hearts.size()];
    seen = new int[maze.columns * maze.rows];
    cell = Math.min(EncounterState.WIDTH / maze.columns, EncounterState.HEIGHT / maze.rows);
    left = (EncounterState.WIDTH - (maze.columns - 1) * cell) / 2;
    top = (EncounterState.HEIGHT - (maze.rows - 1) * cell) / 2;
    ball = new EncounterBall(start.column(), start.row(), 0, 0);
    reveal();
  }

  private static void deal(List<Cell> free, int count, List<Cell> hand, SeededRandom random) {
    while (hand.size() < count && !free.isEmpty()) {
      hand.add(free.remove(random.below(free.size())));
    }
  }

  /** Returns whether the ball has dropped into the lair. */
  boolean step(EncounterInput input) {
    clock++;
    safe = Math.max(0, safe - 1);
    steer(input);
    ball.move();
    bounce();
    reveal();
    if (collect(keys, keysTaken, SoundCue.SCORE) && keysLeft() == 0) {
      cue(SoundCue.TURN);
    }
    collect(hearts, heartsTaken, SoundCue.HEAL);
    for (int i = 0; i < wisps.size() && safe == 0; i++) {
      Point wisp = wisp(i);
      if (ball.distanceTo(wisp.x(), wisp.y()) < EncounterBall.RADIUS + WISP_RADIUS) {
        safe = SAFE_STEPS;
        cue(SoundCue.HURT);
      }
    }
    return keysLeft() == 0 && isAt(lair);
  }

  /** Where to go next: a key, or the lair. */
  Cell goal() {
    for (int i = 0; i < keys.size(); i++) {
      if (keysTaken[i] == 0) {
        return keys.get(i);
      }
    }
    return lair;
  }

  Point onField(double column, double row) {
    return new Point(left + column * cell, top + row * cell);
  }

  String status() {
    return keysLeft() == 0
        ? "The lair is open. Find it!"
        : "Keys " + (keys.size() - keysLeft()) + " of " + keys.size();
  }

  String task() {
    return (keys.isEmpty() ? "Find the lair in the fog." : "Find the keys, then the lair.")
        + (wisps.isEmpty() ? "" : " Wisps cost health.");
  }

  void saveOrRestore(StateCodec codec) {
    codec.ball("ball", ball);
    codec.require(maze.isFloor(Cell.at(ball.x, ball.y)), "ball", "is inside a wall");
    codec.digits("seen", seen);
    codec.digits("keys", keysTaken);
    codec.digits("hearts", heartsTaken);
    clock = codec.count("clock", clock, Integer.MAX_VALUE);
    safe = codec.count("safe", safe, SAFE_STEPS);
  }

  private void steer(EncounterInput input) {
    double wantX = input.right();
    double wantY = input.down();
    if (input.pressed() && input.pointer().isPresent()) {
      wantX = ((input.pointer().get().x() - left) / cell - ball.x) / EASE;
      wantY = ((input.pointer().get().y() - top) / cell - ball.y) / EASE;
    }
    double speed =
        dials.get(FogRoomDials.ROLL_SPEED) / Math.max(1, EncounterBall.length(wantX, wantY));
    ball.vx += (wantX * speed - ball.vx) * GRIP;
    ball.vy += (wantY * speed - ball.vy) * GRIP;
  }

  /** Sides before corners, or the ball would trip on the joints of a straight wall. */
  private void bounce() {
    Cell here = Cell.at(ball.x, ball.y);
    double hardest = 0;
    for (Direction way : Direction.values()) {
      hardest = Math.max(hardest, bounceOff(here.step(way)));
    }
    for (Direction way : Direction.values()) {
      hardest = Math.max(hardest, bounceOff(here.step(way).step(way.clockwise())));
    }
    if (hardest > AUDIBLE) {
      cue(SoundCue.BOUNCE);
    }
  }

  private double bounceOff(Cell wall) {
    return maze.isFloor(wall) ? 0 : ball.bounceOffBox(wall.column(), wall.row(), 1, 1, WALL_BOUNCE);
  }

  private void reveal() {
    double light = dials.get(FogRoomDials.LIGHT);
    for (int i = 0; i < seen.length; i++) {
      if (seen[i] == 0 && ball.distanceTo(i % maze.columns, i / maze.columns) <= light) {
        seen[i] = 1;
      }
    }
  }

  private boolean collect(List<Cell> things, int[] taken, SoundCue cue) {
    for (int i = 0; i < things.size(); i++) {
      if (taken[i] == 0 && isAt(things.get(i))) {
        taken[i] = 1;
        cue(cue);
        return true;
      }
    }
    return false;
  }

  private boolean isAt(Cell place) {
    return ball.distanceTo(place.column(), place.row()) < REACH;
  }

  private int keysLeft() {
    int count = 0;
    for (int taken : keysTaken) {
      count += taken == 0 ? 1 : 0;
    }
    return count;
  }

  /** Every other wisp circles the other way. */
  private Point wisp(int index) {
    double laps = clock * EncounterState.STEP / dials.get(FogRoomDials.WISP_LAP);
    double degrees = (index % 2 == 0 ? 360 : -360) * laps + 100 * index;
    Cell home = wisps.get(index);
    return new Point(
        home.column() + Trig.sinDegrees(degrees), home.row() + Trig.cosDegrees(degrees));
  }

  private void cue(SoundCue cue) {
    Point place = onField(ball.x, ball.y);
    cues.add(cue, place.x(), place.y());
  }

  void draw(EncounterCanvas canvas) {
    canvas.setTransform(left, top, cell);
    for (int i = 0; i < seen.length; i++) {
      Cell place = new Cell(i % maze.columns, i / maze.columns);
      if (isSeen(place)) {
        EncounterColours turf =
            (place.column() + place.row()) % 2 == 0
                ? EncounterColours.TURF
                : EncounterColours.STRIPE;
        canvas.opacity(Math.max(0.35, lightAt(place.column(), place.row())));
        canvas.add(
            EncounterShape.Form.TILE,
            maze.isFloor(place) ? turf : EncounterColours.WALL,
            place.column(),
            place.row(),
            1,
            1);
      }
    }
    canvas.opacity(1);
    drawFinds(canvas);
    for (int i = 0; i < wisps.size(); i++) {
      Point wisp = wisp(i);
      if (lightAt(wisp.x(), wisp.y()) > 0) {
        canvas.opacity(lightAt(wisp.x(), wisp.y()));
        canvas.disc(EncounterColours.FOE, wisp.x(), wisp.y(), WISP_RADIUS * 1.3);
        canvas.eyes(wisp.x(), wisp.y(), WISP_RADIUS * 1.3, ball);
      }
    }
    ball.draw(canvas);
    if (safe > 0) {
      canvas.opacity((double) safe / SAFE_STEPS);
      canvas.ring(EncounterColours.DANGER, ball.x, ball.y, 2 * EncounterBall.RADIUS);
    }
    canvas.setTransform(0, 0, 1);
  }

  private void drawFinds(EncounterCanvas canvas) {
    double pulse = 1.15 + 0.12 * Trig.sinDegrees(5.0 * clock);
    if (isSeen(lair)) {
      boolean open = keysLeft() == 0;
      canvas.disc(EncounterColours.DARK, lair.column(), lair.row(), 1);
      canvas.ring(
          open ? EncounterColours.GOLD : EncounterColours.STEEL,
          lair.column(),
          lair.row(),
          open ? pulse : 1.1);
      for (int bar = -1; bar <= 1 && !open; bar++) {
        canvas.box(EncounterColours.STEEL, lair.column() + bar * 0.5, lair.row(), 0.18, 1.8);
      }
    }
    for (int i = 0; i < keys.size(); i++) {
      if (keysTaken[i] == 0 && isSeen(keys.get(i))) {
        canvas.key(keys.get(i).column(), keys.get(i).row(), 1.4 * pulse);
      }
    }
    for (int i = 0; i < hearts.size(); i++) {
      if (heartsTaken[i] == 0 && isSeen(hearts.get(i))) {
        canvas.heart(hearts.get(i).column(), hearts.get(i).row(), 0.8 * pulse);
      }
    }
  }

  private boolean isSeen(Cell place) {
    return seen[place.row() * maze.columns + place.column()] > 0;
  }

  private double lightAt(double x, double y) {
    return EncounterBall.clamp(
        (dials.get(FogRoomDials.LIGHT) + 0.7 - ball.distanceTo(x, y)) / 2, 0, 1);
  }
}
