package dev.puttsmith.physics;

/** All the state that changes during a shot. It is reused, so that a shot allocates nothing. */
final class BallState {
  /** The least part of its heading that points away from a face that it has just hit. */
  static final double LEAST_REBOUND = 1e-6;

  /**
   * A portal or a pipe that gives the ball energy could feed itself for ever, so all shut after
   * this many lifts.
   */
  private static final int MOST_LIFTS = 5;

  /**
   * Moving parts could drive the ball for ever, so all pass over it once they have hit it this
   * often with more speed than any shot has.
   */
  private static final int MOST_HARD_HITS = 6;

  /** After this many seconds, a shot that a wheel or a gate still drives is only circling. */
  private static final double CIRCLING_SECONDS = 20;

  double x;
  double y;
  double z;

  /** Where the shot began. */
  double startX;

  double startY;

  /** Its heading, a unit vector. */
  double dx;

  double dy;

  /** Along the ground when rolling; seen from above in flight. */
  double speed;

  /** Its upward speed in flight. */
  double climb;

  boolean flying;

  /** Seconds since the stroke, and the clock of the moving parts at the stroke. */
  double t;

  double clock;
  double travelled;

  /** How far it had travelled when it last touched the lip, and when a slope last restarted it. */
  double lippedAt;

  double restartedAt;

  /** How much more than a rail the next bumper gives back. */
  double kick;

  /** The share of their own kicks that bumpers and springy blocks still give. */
  double vigour;

  /** How far it had travelled when a pad last threw it. */
  double thrownAt;

  /** The same for a switch that it last pressed. */
  double pressedAt;

  /** The length of the chord that a hollow arc has just headed it along; else 0. */
  double guidedFor;

  /** The fields that it is in, a bit for each one's event, and the acceleration that they give. */
  int pushedBy;

  double forceX;
  double forceY;
  double secondsDriven;

  /** How often a portal or a pipe has left it higher or faster than it came. */
  int lifts;

  /** How often a moving part has left it faster than the hardest shot. */
  int hardHits;

  int bounces;

  /** How often a portal has moved it. Like the bounces, these add up from shot to shot. */
  int portals;

  /** See {@link ShotSimulator#work}. */
  long work;

  /** Null in the solver, which wants only the outcome. */
  ShotRecorder recorder;

  final BarrierStates barriers;

  private GroundPatch patch = GroundPatch.NONE;

  BallState(BarrierStates barriers) {
    this.barriers = barriers;
  }

  GroundPatch patch() {
    return patch;
  }

  void setPatch(GroundPatch under) {
    // The test saves a write barrier on most shots.
    if (patch != under) {
      patch = under;
    }
  }

  /** Puts it elsewhere in no time; a rolling ball stays on the ground. */
  void jumpTo(double newX, double newY, GroundIndex ground) {
    x = newX;
    y = newY;
    setPatch(ground.under(x, y, z));
    double floor = patch.heightAt(x, y);
    z = flying ? Math.max(z, floor) : floor;
  }

  /** The same, onto the highest ground. */
  void setDown(double newX, double newY, GroundIndex ground) {
    setDown(newX, newY, Double.POSITIVE_INFINITY, ground);
  }

  /** The same, onto the ground that a ball at this level would be on. */
  void setDown(double newX, double newY, double level, GroundIndex ground) {
    flying = false;
    z = level;
    jumpTo(newX, newY, ground);
  }

  boolean findsPortalsOpen() {
    return lifts < MOST_LIFTS;
  }

  boolean meetsMovingParts() {
    return hardHits < MOST_HARD_HITS;
  }

  boolean isCircling() {
    return t >= CIRCLING_SECONDS;
  }

  void aim(double angle) {
    dx = Trig.sinDegrees(angle);
    dy = -Trig.cosDegrees(angle);
  }

  void clearForce() {
    pushedBy = 0;
    forceX = 0;
    forceY = 0;
  }

  void push(ShotEvent.Kind field, double accelerationX, double accelerationY) {
    pushedBy |= 1 << field.ordinal();
    forceX += accelerationX;
    forceY += accelerationY;
  }

  boolean isPushed() {
    return pushedBy != 0;
  }

  boolean isPushedBy(ShotEvent.Kind field) {
    return (pushedBy & 1 << field.ordinal()) != 0;
  }

  /** Sets speed and heading; with no speed, the heading stays. */
  void setVelocity(double vx, double vy) {
    speed = Math.sqrt(vx * vx + vy * vy);
    if (speed > 0) {
      dx = vx / speed;
      dy = vy / speed;
    }
  }

  /** Turns it to the right by the angle that has this tangent. */
  void turn(double tangent) {
    double shrink = 1 / Math.sqrt(1 + tangent * tangent);
    double newX = (dx - dy * tangent) * shrink;
    dy = (dy + dx * tangent) * shrink;
    dx = newX;
  }

  /** Rebounds from a face that stands still and has no friction. */
  void bounce(double normalX, double normalY, double restitution) {
    double into = -(dx * normalX + dy * normalY);
    double back = into * restitution;
    double change = into + (back > LEAST_REBOUND ? back : LEAST_REBOUND);
    double newX = dx + change * normalX;
    double newY = dy + change * normalY;
    double squared = newX * newX + newY * newY;
    double kept = Math.sqrt(squared);
    // Not 1 / kept: this way the root and the division run side by side.
    double scale = 1 / squared * kept;
    dx = newX * scale;
    dy = newY * scale;
    speed *= kept;
    bounces++;
  }

  /** Takes a share of its speed along a face that it is about to hit. */
  void rub(double normalX, double normalY, double share) {
    double along = share * (dx * normalY - dy * normalX);
    setVelocity(speed * (dx - along * normalY), speed * (dy + along * normalX));
  }

  /** For an event that is known by the place of its fixture. */
  void report(ShotEvent.Kind kind, Fixture fixture) {
    if (recorder != null) {
      recorder.event(kind, this, fixture.centre());
    }
  }

  void report(ShotEvent.Kind kind) {
    if (recorder != null) {
      recorder.event(kind, this, new Point(x, y));
    }
  }
}
