package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/** A dark maze to roll through: find the keys, dodge the wisps, and drop into the lair. */
final class FogRoom {
  static final Dial ACROSS =
      new Dial("across", Dial.Kind.COUNT, 2, 9, 5, "Chambers across the fogged room");
  static final Dial DEEP =
      new Dial("deep", Dial.Kind.COUNT, 2, 12, 6, "Chambers from its front to its back");
  static final Dial LIGHT =
      new Dial("light", Dial.Kind.NUMBER, 1.5, 50, 4, "How many cells the ball lights up");
  static final Dial KEYS =
      new Dial("keys", Dial.Kind.COUNT, 0, 9, 2, "Keys to find before the lair opens");
  static final Dial HEARTS =
      new Dial("hearts", Dial.Kind.COUNT, 0, 20, 2, "Hearts in the room, of 1 health each");
  static final Dial WISPS =
      new Dial("wisps", Dial.Kind.COUNT, 0, 40, 4, "Wisps in the room, whose touch costs 1 health");
  static final Dial WISP_LAP =
      new Dial("wispLap", Dial.Kind.SECONDS, 1, 60, 4, "A wisp's time for a lap of its chamber");
  static final Dial ROLL_SPEED =
      new Dial("rollSpeed", Dial.Kind.NUMBER, 2, 15, 8, "The ball's top speed, in cells a second");
  static final List<Dial> DIALS =
      List.of(ACROSS, DEEP, LIGHT, KEYS, HEARTS, WISPS, WISP_LAP, ROLL_SPEED);

  /** The share of the gap to the wanted velocity that is closed in a step. */
  private static final double GRIP = 0.09;

  private static final double WALL_BOUNCE = 0.55;
  private static final double AUDIBLE = 2.5;
  private static final double REACH = 1;
  private static final double WISP_RADIUS = 0.38;
  private static final int SAFE_STEPS = 120;

  /** Within this many cells of the pointer the ball eases off, so that it can be parked. */
  private static final double EASE = 2;

  final Maze maze;
  final Ball ball;
  private final Dials dials;
  private final Cues cues;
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

  FogRoom(Dials dials, Chance chance, Cues cues) {
    this.dials = dials;
    this.cues = cues;
    maze = new Maze(dials.count(ACROSS), dials.count(DEEP), chance);
    List<Cell> free = new ArrayList<>(maze.chambers());
    Cell start = free.remove(0);
    lair = free.remove(free.size() - 1);
    deal(free, dials.count(KEYS), keys, chance);
    deal(free, dials.count(HEARTS), hearts, chance);
    deal(free, dials.count(WISPS), wisps, chance);
    keysTaken = new int[keys.size()];
    heartsTaken = new int[hearts.size()];
    seen = new int[maze.columns * maze.rows];
    cell = Math.min(Bout.WIDTH / maze.columns, Bout.HEIGHT / maze.rows);
    left = (Bout.WIDTH - (maze.columns - 1) * cell) / 2;
    top = (Bout.HEIGHT - (maze.rows - 1) * cell) / 2;
    ball = new Ball(start.column(), start.row(), 0, 0);
    reveal();
  }

  private static void deal(List<Cell> free, int count, List<Cell> hand, Chance chance) {
    while (hand.size() < count && !free.isEmpty()) {
      hand.add(free.remove(chance.below(free.size())));
    }
  }

  /** Returns whether the ball has dropped into the lair. */
  boolean step(Controls controls) {
    clock++;
    safe = Math.max(0, safe - 1);
    steer(controls);
    ball.move();
    bounce();
    reveal();
    if (collect(keys, keysTaken, Cue.SCORE) && keysLeft() == 0) {
      cue(Cue.TURN);
    }
    collect(hearts, heartsTaken, Cue.HEAL);
    for (int i = 0; i < wisps.size() && safe == 0; i++) {
      Point wisp = wisp(i);
      if (ball.distanceTo(wisp.x(), wisp.y()) < Ball.RADIUS + WISP_RADIUS) {
        safe = SAFE_STEPS;
        cue(Cue.HURT);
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

  void remember(Memo memo) {
    memo.ball("ball", ball);
    memo.require(maze.isFloor(Cell.at(ball.x, ball.y)), "ball", "is inside a wall");
    memo.digits("seen", seen);
    memo.digits("keys", keysTaken);
    memo.digits("hearts", heartsTaken);
    clock = memo.count("clock", clock, Integer.MAX_VALUE);
    safe = memo.count("safe", safe, SAFE_STEPS);
  }

  private void steer(Controls controls) {
    double wantX = controls.right();
    double wantY = controls.down();
    if (controls.pressed() && controls.pointer().isPresent()) {
      wantX = ((controls.pointer().get().x() - left) / cell - ball.x) / EASE;
      wantY = ((controls.pointer().get().y() - top) / cell - ball.y) / EASE;
    }
    double speed = dials.get(ROLL_SPEED) / Math.max(1, Ball.length(wantX, wantY));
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
      cue(Cue.BOUNCE);
    }
  }

  private double bounceOff(Cell wall) {
    return maze.isFloor(wall) ? 0 : ball.offBox(wall.column(), wall.row(), 1, 1, WALL_BOUNCE);
  }

  private void reveal() {
    double light = dials.get(LIGHT);
    for (int i = 0; i < seen.length; i++) {
      if (seen[i] == 0 && ball.distanceTo(i % maze.columns, i / maze.columns) <= light) {
        seen[i] = 1;
      }
    }
  }

  private boolean collect(List<Cell> things, int[] taken, Cue cue) {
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
    double laps = clock * Bout.STEP / dials.get(WISP_LAP);
    double degrees = (index % 2 == 0 ? 360 : -360) * laps + 100 * index;
    Cell home = wisps.get(index);
    return new Point(
        home.column() + Trig.sinDegrees(degrees), home.row() + Trig.cosDegrees(degrees));
  }

  private void cue(Cue cue) {
    Point place = onField(ball.x, ball.y);
    cues.add(cue, place.x(), place.y());
  }

  void draw(Sketch sketch) {
    sketch.frame(left, top, cell);
    for (int i = 0; i < seen.length; i++) {
      Cell place = new Cell(i % maze.columns, i / maze.columns);
      if (isSeen(place)) {
        Ink turf = (place.column() + place.row()) % 2 == 0 ? Ink.TURF : Ink.STRIPE;
        sketch.opacity(Math.max(0.35, lightAt(place.column(), place.row())));
        sketch.add(
            Shape.Form.TILE,
            maze.isFloor(place) ? turf : Ink.WALL,
            place.column(),
            place.row(),
            1,
            1);
      }
    }
    sketch.opacity(1);
    drawFinds(sketch);
    for (int i = 0; i < wisps.size(); i++) {
      Point wisp = wisp(i);
      if (lightAt(wisp.x(), wisp.y()) > 0) {
        sketch.opacity(lightAt(wisp.x(), wisp.y()));
        sketch.disc(Ink.FOE, wisp.x(), wisp.y(), WISP_RADIUS * 1.3);
        sketch.eyes(wisp.x(), wisp.y(), WISP_RADIUS * 1.3, ball);
      }
    }
    ball.draw(sketch);
    if (safe > 0) {
      sketch.opacity((double) safe / SAFE_STEPS);
      sketch.ring(Ink.DANGER, ball.x, ball.y, 2 * Ball.RADIUS);
    }
    sketch.frame(0, 0, 1);
  }

  private void drawFinds(Sketch sketch) {
    double pulse = 1.15 + 0.12 * Trig.sinDegrees(5.0 * clock);
    if (isSeen(lair)) {
      boolean open = keysLeft() == 0;
      sketch.disc(Ink.DARK, lair.column(), lair.row(), 1);
      sketch.ring(open ? Ink.GOLD : Ink.STEEL, lair.column(), lair.row(), open ? pulse : 1.1);
      for (int bar = -1; bar <= 1 && !open; bar++) {
        sketch.box(Ink.STEEL, lair.column() + bar * 0.5, lair.row(), 0.18, 1.8);
      }
    }
    for (int i = 0; i < keys.size(); i++) {
      if (keysTaken[i] == 0 && isSeen(keys.get(i))) {
        sketch.key(keys.get(i).column(), keys.get(i).row(), 1.4 * pulse);
      }
    }
    for (int i = 0; i < hearts.size(); i++) {
      if (heartsTaken[i] == 0 && isSeen(hearts.get(i))) {
        sketch.heart(hearts.get(i).column(), hearts.get(i).row(), 0.8 * pulse);
      }
    }
  }

  private boolean isSeen(Cell place) {
    return seen[place.row() * maze.columns + place.column()] > 0;
  }

  private double lightAt(double x, double y) {
    return Ball.clamp((dials.get(LIGHT) + 0.7 - ball.distanceTo(x, y)) / 2, 0, 1);
  }
}
