package dev.puttsmith.physics;

/**
 * Simulates shots in one scene, from event to event, and allocates nothing. It belongs to one thread.
 * {@link Scene#play} does the same and records the shot.
 */
public final class Putter {
  /** A shot with this many stretches is stopped like one that has run out of time. */
  private static final int MOST_STRETCHES = 100_000;

  /** A ball that gets nowhere in this many stretches is wedged between two solids, and stays. */
  private static final int BATCH = 250;

  /** On contoured ground, a slow ball that gets nowhere in this many is caught in a corner. */
  private static final int MOST_IDLE = 32;

  /** A stretch over contoured ground costs as much as this many over flat ground. */
  private static final int CONTOURED_WORK = 3;

  /** How long a ball lies in a net before it is returned. */
  private static final double NET_SECONDS = 0.8;

  private final Ball ball = new Ball();
  private final Stretch stretch = new Stretch();
  private final Ground ground;
  private final Room room;
  private final Relocator relocator;
  private final Sightlines rolling;
  private final Sightlines flying;
  private final Motion motion;
  private final Impacts impacts;
  private final Terrain terrain;
  private final BarContacts bars;
  private final Throws throwers;
  private final Winds winds;
  private final Contours contours;
  private final Joints joints;
  private final Loops loops;
  private final RotorContacts rotors;
  private final Point cup;
  private final boolean contoured;
  private final boolean hasBell;
  private final boolean hasRotors;
  private final boolean hasBars;
  private final boolean hasWinds;
  private final double timeLimit;
  private final double leastSpeed;
  private final double firstKick;

  private Patch startPatch;
  private boolean startFits;
  private double lieX;
  private double lieY;
  private boolean timedOut;
  private int idle;

  Putter(Scene scene, Ground ground, Room room, Sightlines rolling, Sightlines flying) {
    Profile profile = scene.profile();
    this.ground = ground;
    this.room = room;
    this.rolling = rolling;
    this.flying = flying;
    relocator = new Relocator(profile, ground, room, rolling);
    motion = new Motion(profile);
    impacts = new Impacts(profile, ground);
    throwers = new Throws(profile, scene.layout().fixtures().size(), ground, room, impacts);
    terrain = new Terrain(scene, ground, room, relocator, impacts, throwers);
    winds = new Winds(scene.winds);
    hasWinds = !scene.winds.isEmpty();
    bars = new BarContacts(profile, relocator);
    contours = new Contours(profile);
    joints = new Joints(profile, ground, terrain, impacts, contours);
    loops = new Loops(profile, ground, impacts);
    rotors = new RotorContacts(profile, rolling.rotors);
    hasRotors = !rolling.rotors.isEmpty();
    contoured = scene.layout().contoured();
    hasBell = !scene.layout().all(Bell.class).isEmpty();
    cup = scene.layout().cup();
    hasBars = rolling.hasBars;
    timeLimit = profile.get(Constant.TIME_LIMIT);
    leastSpeed = profile.get(Constant.MIN_SPEED);
    firstKick = profile.get(Constant.BUMPER_BOUNCE) - profile.get(Constant.RAIL_BOUNCE);
    address(scene.layout().tee().x(), scene.layout().tee().y());
  }

  /** Sets where the following shots start; at first that is the tee. */
  public void address(double x, double y) {
    ball.startX = x;
    ball.startY = y;
    startPatch = ground.at(x, y);
    startFits = room.fits(x, y);
  }

  /** Plays a shot; {@link #x} and {@link #y} then tell where the next one would start. */
  public Outcome strike(double angle, double speed, double time) {
    Outcome outcome = tee(angle, speed, time);
    for (int stretches = 0; outcome == null; stretches += BATCH) {
      outcome = stretches < MOST_STRETCHES ? advanceBatch() : timeOut();
    }
    return finish(outcome);
  }

  public double x() {
    return lieX;
  }

  public double y() {
    return lieY;
  }

  /** How far the ball went in the last shot. */
  public double travelled() {
    return ball.travelled;
  }

  /**
   * What all shots so far have cost, counted so that it is the same on any machine. A unit is about
   * as dear as one stretch over flat ground, or one step in time beside a moving part.
   */
  public long work() {
    return ball.work + relocator.work();
  }

  /** Where the last shot ended: at its lie, in the cup, or where the ball was lost. */
  public Point end() {
    return new Point(ball.x, ball.y);
  }

  public boolean endedInWater() {
    return ball.patch().surface == Surface.WATER;
  }

  ShotResult record(Shot shot, Trace trace) {
    ball.trace = trace;
    address(shot.from().x(), shot.from().y());
    Outcome outcome = strike(shot.angle(), shot.speed(), shot.time());
    return ball.trace.result(ball, outcome, new Point(lieX, lieY), timedOut);
  }

  private Outcome tee(double angle, double speed, double time) {
    ball.x = ball.startX;
    ball.y = ball.startY;
    ball.z = startPatch.heightAt(ball.startX, ball.startY);
    ball.setPatch(startPatch);
    ball.aim(angle);
    ball.speed = speed;
    ball.flying = false;
    ball.t = 0;
    ball.clock = time;
    ball.travelled = 0;
    ball.lippedAt = Double.NEGATIVE_INFINITY;
    ball.restartedAt = Double.NEGATIVE_INFINITY;
    ball.kick = firstKick;
    timedOut = false;
    ball.vigour = 1;
    ball.lifts = 0;
    ball.hardHits = 0;
    ball.thrownAt = Double.NEGATIVE_INFINITY;
    bars.reset();
    throwers.reset();
    if (hasRotors) {
      rotors.reset();
    }
    if (contoured) {
      contours.letGo();
      idle = 0;
    }
    if (hasWinds) {
      winds.reset(ball);
    }
    boolean ready =
        startFits || startPatch.playable && relocator.freeFromSolids(ball) && ball.patch().playable;
    return ready ? null : Outcome.OUT;
  }

  private Outcome advanceBatch() {
    double before = ball.travelled;
    for (int i = 0; i < BATCH; i++) {
      ball.work += contoured ? CONTOURED_WORK : 1;
      Outcome outcome = contoured ? advanceOverContours() : advance();
      if (outcome != null) {
        return outcome;
      }
    }
    return ball.travelled - before < Collider.SLACK ? halt() : null;
  }

  /** Takes the ball through one stretch and what ends it. Null while the shot goes on. */
  private Outcome advance() {
    Sightlines sightlines = ball.flying ? flying : rolling;
    double limit = hasWinds ? Math.min(sightlines.horizon, winds.blow(ball)) : sightlines.horizon;
    boolean ends = motion.plan(ball, stretch);
    double whole = stretch.length;
    if (whole > limit) {
      stretch.length = limit;
    }
    Collider hit = sightlines.ahead(ball).cast(ball, stretch);
    Bar bar = hasBars ? bars.cast(ball, stretch, sightlines.barsNear(ball.x, ball.y)) : null;
    Rotor rotor = hasRotors ? rotors.cast(ball, stretch) : null;
    if (bar == null && hit == null && rotor == null) {
      return travelFreely(ends && stretch.length == whole);
    }
    if (!travel(stretch.paceAfter(stretch.length))) {
      return timeOut();
    }
    if (bar != null || rotor != null) {
      meetMoving(bar, rotor);
      return null;
    }
    return meet(hit);
  }

  /** The same where a stretch also ends with its patch. */
  private Outcome advanceOverContours() {
    Sightlines sightlines = ball.flying ? flying : rolling;
    double limit = hasWinds ? Math.min(sightlines.horizon, winds.blow(ball)) : sightlines.horizon;
    boolean ends = ball.flying ? motion.plan(ball, stretch) : contours.plan(ball, stretch);
    if (ball.flying) {
      limit = Math.min(limit, joints.stride(ball));
    } else if (room.isLeavingCup(ball) && ball.travelled - ball.lippedAt >= room.cup.radius) {
      return meet(room.cup);
    }
    return goAlong(sightlines, limit, ends);
  }

  /** Takes the ball along its stretch, or as much of it as is within a limit and its patch. */
  private Outcome goAlong(Sightlines sightlines, double limit, boolean ends) {
    int side = ball.patch().sideAhead(ball);
    double border = ball.patch().distanceTo(side, ball) + Joints.OVERSHOOT;
    double whole = stretch.length;
    stretch.length = Math.min(whole, Math.min(limit, border));
    Collider hit = sightlines.ahead(ball).cast(ball, stretch);
    Bar bar = hasBars ? bars.cast(ball, stretch, sightlines.barsNear(ball.x, ball.y)) : null;
    Rotor rotor = hasRotors ? rotors.cast(ball, stretch) : null;
    boolean toTheEnd = ends && stretch.length == whole;
    int crossed = stretch.length == border ? side : -1;
    double start = ball.t;
    if (!travel(toTheEnd && !ball.flying ? 0 : stretch.paceAfter(stretch.length))) {
      return timeOut();
    }
    if (!ball.flying) {
      contours.finish(ball, ball.t - start, crossed);
    }
    if (isCaught()) {
      return halt();
    }
    if (bar != null || rotor != null || hit != null) {
      return touch(hit, bar, rotor);
    }
    return toTheEnd ? comeDown() : joints.pass(ball, crossed);
  }

  private boolean isCaught() {
    idle =
        ball.flying || ball.speed > leastSpeed || stretch.length > 4 * Joints.OVERSHOOT
            ? 0
            : idle + 1;
    return idle > MOST_IDLE;
  }

  /** Meets what is in the ball's way, and notes it as something that the ball may slide along. */
  private Outcome touch(Collider hit, Bar bar, Rotor rotor) {
    contours.letGo();
    if (bar != null || rotor != null) {
      meetMoving(bar, rotor);
      if (rotor == null) {
        contours.touch(ball, bar);
      }
      return null;
    }
    int bounces = ball.bounces;
    Outcome outcome = meet(hit);
    if (ball.bounces != bounces && !ball.flying) {
      contours.touch(ball, hit);
    }
    return outcome;
  }

  /** Takes a ball that has landed or stopped. */
  private Outcome comeDown() {
    if (ball.flying) {
      contours.letGo();
      return terrain.land(ball);
    }
    if (room.isOverCup(ball)) {
      return Outcome.HOLED;
    }
    return contours.setsOff(ball) ? null : Outcome.REST;
  }

  /** A rotor is looked for last, so it is the nearer. */
  private void meetMoving(Bar bar, Rotor rotor) {
    if (rotor != null) {
      rotors.hit(ball, rotor);
    } else {
      bars.hit(ball, bar);
    }
  }

  private Outcome travelFreely(boolean toTheEnd) {
    double start = ball.t;
    if (!travel(toTheEnd && !ball.flying ? 0 : stretch.paceAfter(stretch.length))) {
      return timeOut();
    }
    if (toTheEnd) {
      return ball.flying ? terrain.land(ball) : terrain.stop(ball);
    }
    motion.curve(ball, ball.t - start);
    // A way that bends may be nearest to the cup just where two chords meet.
    return ball.blown && room.isLeavingCup(ball) ? meet(room.cup) : null;
  }

  /** Goes along the stretch, which ends at this pace. False if the time limit comes first. */
  private boolean travel(double pace) {
    double seconds = stretch.length > 0 ? 2 * stretch.length / (stretch.pace + pace) : 0;
    boolean inTime = ball.t + seconds <= timeLimit;
    if (!inTime) {
      seconds = Math.max(0, timeLimit - ball.t);
      stretch.length = stretch.distanceIn(seconds);
    }
    motion.travel(ball, stretch, seconds, pace);
    return inTime;
  }

  /** The commonest come first. A switch would reach them through two tables, which shows. */
  private Outcome meet(Collider hit) {
    if (hit.kind == Collider.Kind.WALL) {
      impacts.hitWall(ball, hit);
    } else if (hit.kind == Collider.Kind.BUMPER) {
      impacts.hitBumper(ball, hit);
    } else if (hit.kind == Collider.Kind.SEAM) {
      return terrain.cross(ball, hit);
    } else if (hit.kind == Collider.Kind.CORNER) {
      impacts.hitCorner(ball, hit);
    } else if (hit.kind == Collider.Kind.CUP) {
      return impacts.crossCup(ball, hit) ? Outcome.HOLED : null;
    } else if (hit.kind == Collider.Kind.DOOR) {
      impacts.hitBlade(ball, hit);
    } else if (hit.kind == Collider.Kind.WHEEL) {
      throwers.carry(ball, hit);
    } else if (hit.kind == Collider.Kind.LOOP) {
      loops.ride(ball, hit);
    } else {
      return terrain.enter(ball, hit);
    }
    return null;
  }

  private Outcome timeOut() {
    timedOut = true;
    return halt();
  }

  private Outcome halt() {
    ball.flying = false;
    ball.jumpTo(ball.x, ball.y, ground);
    return room.fits(ball) || relocator.moveToLie(ball) ? Outcome.REST : Outcome.OUT;
  }

  private Outcome finish(Outcome end) {
    Outcome outcome = end == Outcome.OUT && ball.patch().surface == Surface.NET ? giveBack() : end;
    if (end == Outcome.REST && (hasBars || hasRotors || contoured) && !relocator.setClear(ball)) {
      outcome = Outcome.OUT;
    }
    if (outcome == Outcome.REST) {
      lieX = ball.x;
      lieY = ball.y;
    } else if (outcome == Outcome.HOLED) {
      if (hasBell) {
        ball.report(ShotEvent.Kind.BELL);
      }
      ball.report(ShotEvent.Kind.HOLED);
      lieX = cup.x();
      lieY = cup.y();
    } else {
      ball.report(outcome == Outcome.WATER ? ShotEvent.Kind.WATER : ShotEvent.Kind.OUT);
      lieX = ball.startX;
      lieY = ball.startY;
    }
    return outcome;
  }

  private Outcome giveBack() {
    ball.report(ShotEvent.Kind.NET);
    if (ball.trace != null) {
      ball.trace.arc(ball, new Point3(ball.x, ball.y, ball.z), NET_SECONDS, 0);
    }
    ball.t += NET_SECONDS;
    ball.setDown(ball.startX, ball.startY, ground);
    return Outcome.REST;
  }
}
