package dev.puttsmith.physics;

/**
 * Simulates shots in one scene, from event to event, and allocates nothing. It belongs to one
 * thread. {@link PhysicsScene#play} does the same and records the shot.
 */
public final class ShotSimulator {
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

  private final BallState ball;
  private final MotionStep stretch = new MotionStep();
  private final GroundIndex ground;
  private final FreeSpaceFinder freeSpace;
  private final BallRelocator relocator;
  private final ReliefFinder relief;
  private final BroadPhase rolling;
  private final BroadPhase flying;
  private final MotionIntegrator motion;
  private final CollisionResponse collisions;
  private final GroundResponse groundResponse;
  private final GateContacts gates;
  private final LaunchResponse throwers;
  private final ForceIntegrator forces;
  private final SlopeIntegrator slopeIntegrator;
  private final PatchTransitions transitions;
  private final LoopIntegrator loopIntegrator;
  private final PinwheelContacts pinwheels;
  private final PlatformIntegrator platforms;
  private final HoleLayout layout;
  private final boolean hasBarriers;
  private final double radius;
  private final boolean contoured;
  private final boolean hasBell;
  private final boolean hasPinwheels;
  private final boolean hasGates;
  private final boolean hasFields;
  private final double timeLimit;
  private final double leastSpeed;
  private final double firstKick;

  private GroundPatch startPatch;
  private boolean startFits;
  private double lieX;
  private double lieY;
  private int penalty;
  private boolean timedOut;
  private int idle;

  ShotSimulator(
      PhysicsScene scene,
      GroundIndex ground,
      FreeSpaceFinder freeSpace,
      BroadPhase rolling,
      BroadPhase flying) {
    PhysicsProfile profile = scene.profile();
    ball = new BallState(freeSpace.barriers);
    this.ground = ground;
    this.freeSpace = freeSpace;
    this.rolling = rolling;
    this.flying = flying;
    relocator = new BallRelocator(profile, ground, freeSpace, rolling);
    relief = scene.relief;
    motion = new MotionIntegrator(profile);
    collisions = new CollisionResponse(profile);
    throwers =
        new LaunchResponse(
            profile, scene.layout().fixtures().size(), ground, freeSpace, collisions);
    groundResponse = new GroundResponse(scene, ground, freeSpace, relocator, collisions, throwers);
    forces = new ForceIntegrator(scene.fields);
    hasFields = !scene.fields.isEmpty();
    gates = new GateContacts(profile, relocator);
    slopeIntegrator = new SlopeIntegrator(profile);
    transitions =
        new PatchTransitions(profile, ground, groundResponse, collisions, slopeIntegrator);
    loopIntegrator = new LoopIntegrator(profile, ground, collisions);
    pinwheels = new PinwheelContacts(profile, rolling.pinwheels);
    hasPinwheels = !rolling.pinwheels.isEmpty();
    contoured = scene.layout().contoured();
    hasBell = !scene.layout().all(BellFixture.class).isEmpty();
    layout = scene.layout();
    platforms = scene.platforms.isEmpty() ? null : new PlatformIntegrator(scene, ground, freeSpace);
    hasBarriers = !scene.barriers().isEmpty();
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    hasGates = rolling.hasGates;
    timeLimit = profile.get(PhysicsConstant.TIME_LIMIT);
    leastSpeed = profile.get(PhysicsConstant.MIN_SPEED);
    firstKick =
        profile.get(PhysicsConstant.BUMPER_BOUNCE) - profile.get(PhysicsConstant.RAIL_BOUNCE);
    setStart(scene.layout().tee().x(), scene.layout().tee().y());
  }

  /** Sets where the following shots start; at first that is the tee. */
  public void setStart(Position start) {
    ball.barriers.setStart(start.state());
    setStart(start.lie().x(), start.lie().y());
  }

  /** The same, in the state in which the last ones started. */
  public void setStart(double x, double y) {
    ball.barriers.reset();
    ball.startX = x;
    ball.startY = y;
    startPatch = ground.at(x, y);
    startFits = freeSpace.fits(x, y);
  }

  /** Plays a shot; {@link #x} and {@link #y} then tell where the next one would start. */
  public ShotOutcome simulate(double angle, double speed, double time) {
    ShotOutcome outcome = tee(angle, speed, time);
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

  /** Where, and in which state, the shot after the last one would start. */
  public Position next() {
    return new Position(new Point(lieX, lieY), state());
  }

  /** The state after the last shot. It is the very text of the start if that has not changed. */
  public String state() {
    return ball.barriers.text();
  }

  /** The strokes that the last shot cost besides its own. */
  public int penalty() {
    return penalty;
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

  /** How many rebounds and portals all shots so far have had. */
  public int deflections() {
    return ball.bounces + ball.portals;
  }

  /** Where the last shot ended: at its lie, in the cup, or where the ball was lost. */
  public Point end() {
    return new Point(ball.x, ball.y);
  }

  public boolean endedInWater() {
    return ball.patch().surface == Surface.WATER || ball.patch().drowns;
  }

  ShotResult record(Shot shot, ShotRecorder recorder) {
    ball.recorder = recorder;
    ball.barriers.recordInto(recorder.changes);
    setStart(shot.start());
    ShotOutcome outcome = simulate(shot.angle(), shot.speed(), shot.time());
    return ball.recorder.result(ball, outcome, penalty, new Point(lieX, lieY), timedOut);
  }

  private ShotOutcome tee(double angle, double speed, double time) {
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
    ball.pressedAt = Double.NEGATIVE_INFINITY;
    if (hasBarriers) {
      ball.barriers.reset();
    }
    gates.reset();
    throwers.reset();
    if (hasPinwheels) {
      pinwheels.reset();
    }
    if (contoured) {
      slopeIntegrator.clearContacts();
      idle = 0;
    }
    if (hasFields) {
      forces.reset(ball);
    }
    boolean ready =
        startFits || startPatch.playable && relocator.freeFromSolids(ball) && ball.patch().playable;
    return ready ? null : ShotOutcome.OUT;
  }

  private ShotOutcome advanceBatch() {
    double before = ball.travelled;
    for (int i = 0; i < BATCH; i++) {
      ball.work += contoured ? CONTOURED_WORK : 1;
      ShotOutcome outcome = contoured ? advanceOverContours() : advance();
      if (outcome == ShotOutcome.WATER && platforms != null && platforms.ferry(ball)) {
        outcome =
            relocator.freeFromSolids(ball) && ball.patch().playable ? null : ShotOutcome.WATER;
      }
      if (outcome != null) {
        return outcome;
      }
    }
    return ball.travelled - before < Collider.SLACK ? halt() : null;
  }

  /** Takes the ball through one stretch and what ends it. Null while the shot goes on. */
  private ShotOutcome advance() {
    BroadPhase broadPhase = ball.flying ? flying : rolling;
    double limit =
        hasFields ? Math.min(broadPhase.horizon, forces.applyTo(ball)) : broadPhase.horizon;
    boolean ends = motion.plan(ball, stretch);
    double whole = stretch.length;
    if (whole > limit) {
      stretch.length = limit;
    }
    Collider hit = broadPhase.ahead(ball).cast(ball, stretch);
    GateCollider gate =
        hasGates ? gates.cast(ball, stretch, broadPhase.gatesNear(ball.x, ball.y)) : null;
    PinwheelCollider pinwheel = hasPinwheels ? pinwheels.cast(ball, stretch) : null;
    if (gate == null && hit == null && pinwheel == null) {
      return travelFreely(ends && stretch.length == whole);
    }
    if (!travel(stretch.paceAfter(stretch.length))) {
      return timeOut();
    }
    if (gate != null || pinwheel != null) {
      meetMoving(gate, pinwheel);
      return null;
    }
    return meet(hit);
  }

  /** The same where a stretch also ends with its patch. */
  private ShotOutcome advanceOverContours() {
    BroadPhase broadPhase = ball.flying ? flying : rolling;
    double limit =
        hasFields ? Math.min(broadPhase.horizon, forces.applyTo(ball)) : broadPhase.horizon;
    boolean ends = ball.flying ? motion.plan(ball, stretch) : slopeIntegrator.plan(ball, stretch);
    if (ball.flying) {
      limit = Math.min(limit, transitions.safeFlightDistance(ball));
    } else {
      Collider cup = freeSpace.cupBeingLeft(ball);
      if (cup != null && ball.travelled - ball.lippedAt >= cup.radius) {
        return meet(cup);
      }
    }
    return goAlong(broadPhase, limit, ends);
  }

  /** Takes the ball along its stretch, or as much of it as is within a limit and its patch. */
  private ShotOutcome goAlong(BroadPhase broadPhase, double limit, boolean ends) {
    int side = ball.patch().sideAhead(ball);
    double border = ball.patch().distanceTo(side, ball) + PatchTransitions.OVERSHOOT;
    double whole = stretch.length;
    stretch.length = Math.min(whole, Math.min(limit, border));
    Collider hit = broadPhase.ahead(ball).cast(ball, stretch);
    GateCollider gate =
        hasGates ? gates.cast(ball, stretch, broadPhase.gatesNear(ball.x, ball.y)) : null;
    PinwheelCollider pinwheel = hasPinwheels ? pinwheels.cast(ball, stretch) : null;
    boolean toTheEnd = ends && stretch.length == whole;
    int crossed = stretch.length == border ? side : -1;
    double start = ball.t;
    if (!travel(toTheEnd && !ball.flying ? 0 : stretch.paceAfter(stretch.length))) {
      return timeOut();
    }
    if (!ball.flying) {
      slopeIntegrator.finish(ball, ball.t - start, crossed);
    }
    if (isCaught()) {
      return halt();
    }
    if (gate != null || pinwheel != null || hit != null) {
      return touch(hit, gate, pinwheel);
    }
    return toTheEnd ? comeDown() : transitions.pass(ball, crossed);
  }

  private boolean isCaught() {
    idle =
        ball.flying || ball.speed > leastSpeed || stretch.length > 4 * PatchTransitions.OVERSHOOT
            ? 0
            : idle + 1;
    return idle > MOST_IDLE;
  }

  /** Meets what is in the ball's way, and notes it as something that the ball may slide along. */
  private ShotOutcome touch(Collider hit, GateCollider gate, PinwheelCollider pinwheel) {
    slopeIntegrator.clearContacts();
    if (gate != null || pinwheel != null) {
      meetMoving(gate, pinwheel);
      if (pinwheel == null) {
        slopeIntegrator.noteContact(ball, gate);
      }
      return null;
    }
    int bounces = ball.bounces;
    ShotOutcome outcome = meet(hit);
    if (ball.bounces != bounces && !ball.flying) {
      slopeIntegrator.noteContact(ball, hit);
    }
    return outcome;
  }

  /** Takes a ball that has landed or stopped. */
  private ShotOutcome comeDown() {
    if (ball.flying) {
      slopeIntegrator.clearContacts();
      return groundResponse.land(ball);
    }
    if (freeSpace.isOverCup(ball)) {
      return ShotOutcome.HOLED;
    }
    return slopeIntegrator.startsRolling(ball) ? null : ShotOutcome.REST;
  }

  /** A pinwheel is looked for last, so it is the nearer. */
  private void meetMoving(GateCollider gate, PinwheelCollider pinwheel) {
    if (pinwheel != null) {
      pinwheels.hit(ball, pinwheel);
    } else {
      gates.hit(ball, gate);
    }
  }

  private ShotOutcome travelFreely(boolean toTheEnd) {
    double start = ball.t;
    if (!travel(toTheEnd && !ball.flying ? 0 : stretch.paceAfter(stretch.length))) {
      return timeOut();
    }
    if (toTheEnd) {
      return ball.flying ? groundResponse.land(ball) : groundResponse.stop(ball);
    }
    motion.curve(ball, ball.t - start);
    // A way that bends may be nearest to the cup just where two chords meet.
    Collider cup = ball.isPushed() ? freeSpace.cupBeingLeft(ball) : null;
    return cup == null ? null : meet(cup);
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
  private ShotOutcome meet(Collider hit) {
    if (hit.kind == Collider.Kind.WALL) {
      collisions.hitWall(ball, hit);
    } else if (hit.kind == Collider.Kind.BUMPER) {
      collisions.hitBumper(ball, hit);
    } else if (hit.kind == Collider.Kind.SEAM) {
      return groundResponse.cross(ball, hit);
    } else if (hit.kind == Collider.Kind.CORNER) {
      collisions.hitCorner(ball, hit);
    } else if (hit.kind == Collider.Kind.CUP) {
      return collisions.crossCup(ball, hit) ? ShotOutcome.HOLED : null;
    } else if (hit.kind == Collider.Kind.DOOR) {
      collisions.hitBlade(ball, hit);
    } else if (hit.kind == Collider.Kind.WHEEL) {
      throwers.carry(ball, hit);
    } else if (hit.kind == Collider.Kind.LOOP) {
      loopIntegrator.ride(ball, hit);
    } else {
      return groundResponse.enter(ball, hit);
    }
    return null;
  }

  private ShotOutcome timeOut() {
    timedOut = true;
    return halt();
  }

  private ShotOutcome halt() {
    ball.flying = false;
    ball.jumpTo(ball.x, ball.y, ground);
    return freeSpace.fits(ball) || relocator.moveToLie(ball) ? ShotOutcome.REST : ShotOutcome.OUT;
  }

  private ShotOutcome finish(ShotOutcome end) {
    ShotOutcome outcome =
        end == ShotOutcome.OUT && ball.patch().surface == Surface.NET ? giveBack() : end;
    if (hasBarriers) {
      ball.barriers.stopTimers();
    }
    if (end == ShotOutcome.REST) {
      outcome = ball.patch().drowns ? ShotOutcome.WATER : settle() ? end : ShotOutcome.OUT;
    }
    penalty = 0;
    if (outcome == ShotOutcome.REST) {
      if (relief != null && end == ShotOutcome.REST) {
        relocator.giveRelief(ball, relief);
      }
      lieX = ball.x;
      lieY = ball.y;
    } else if (outcome == ShotOutcome.HOLED) {
      drop();
    } else {
      lose(outcome);
    }
    return outcome;
  }

  /** Sets a ball that has stopped clear of all that moves; false if there is no room for it. */
  private boolean settle() {
    return (!ball.barriers.isTouched() || relocator.freeFromSolids(ball) && ball.patch().playable)
        && (!(hasGates || hasPinwheels || contoured) || relocator.setClear(ball));
  }

  private void drop() {
    if (hasBell) {
      ball.report(ShotEvent.Kind.BELL);
    }
    ball.report(ShotEvent.Kind.HOLED);
    Point cup = layout.cups().size() == 1 ? layout.cup() : layout.cupNearest(end());
    lieX = cup.x();
    lieY = cup.y();
  }

  private void lose(ShotOutcome outcome) {
    Hazard hazard = outcome == ShotOutcome.WATER ? ball.patch().overrides.hazard() : Hazard.USUAL;
    ball.report(outcome == ShotOutcome.WATER ? ShotEvent.Kind.WATER : ShotEvent.Kind.OUT);
    penalty = hazard.penalty();
    boolean toTee = hazard.returns() == Hazard.Return.TEE;
    lieX = toTee ? layout.tee().x() : ball.startX;
    lieY = toTee ? layout.tee().y() : ball.startY;
    if (hazard.returns() == Hazard.Return.SHORE) {
      double x = ball.x - ball.dx * radius;
      double y = ball.y - ball.dy * radius;
      boolean ashore = freeSpace.isLie(x, y);
      lieX = ashore ? x : lieX;
      lieY = ashore ? y : lieY;
    }
  }

  private ShotOutcome giveBack() {
    ball.report(ShotEvent.Kind.NET);
    if (ball.recorder != null) {
      ball.recorder.arc(ball, new Point3(ball.x, ball.y, ball.z), NET_SECONDS, 0);
    }
    ball.t += NET_SECONDS;
    ball.setDown(ball.startX, ball.startY, ground);
    return ShotOutcome.REST;
  }
}
