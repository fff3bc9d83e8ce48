package dev.puttsmith.game.encounters;

import dev.puttsmith.physics.Trig;

/** Anything round that moves in an encounter. */
final class EncounterBall {
  static final double RADIUS = 0.36;

  double x;
  double y;
  double vx;
  double vy;

  EncounterBall(double x, double y, double vx, double vy) {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
  }

  static double clamp(double value, double least, double greatest) {
    return Math.max(least, Math.min(greatest, value));
  }

  static double length(double dx, double dy) {
    return Math.sqrt(dx * dx + dy * dy);
  }

  void copy(EncounterBall other) {
    x = other.x;
    y = other.y;
    vx = other.vx;
    vy = other.vy;
  }

  void move() {
    x += vx * EncounterState.STEP;
    y += vy * EncounterState.STEP;
  }

  double speed() {
    return length(vx, vy);
  }

  double distanceTo(double otherX, double otherY) {
    return length(otherX - x, otherY - y);
  }

  /** Sets off at an angle in degrees clockwise from straight up. */
  void launch(double degrees, double speed) {
    vx = speed * Trig.sinDegrees(degrees);
    vy = -speed * Trig.cosDegrees(degrees);
  }

  /** Bounces off a box, given by its centre and size. Returns how fast it struck, or 0. */
  double bounceOffBox(double boxX, double boxY, double width, double height, double bounce) {
    return bounceOffPoint(
        clamp(x, boxX - width / 2, boxX + width / 2),
        clamp(y, boxY - height / 2, boxY + height / 2),
        RADIUS,
        bounce);
  }

  /** Bounces to keep its centre this far from a point. Returns how fast it struck, or 0. */
  double bounceOffPoint(double pointX, double pointY, double reach, double bounce) {
    double gap = distanceTo(pointX, pointY);
    if (gap >= reach || gap == 0) {
      return 0;
    }
    double outX = (x - pointX) / gap;
    double outY = (y - pointY) / gap;
    x = pointX + outX * reach;
    y = pointY + outY * reach;
    double inward = Math.max(0, -(vx * outX + vy * outY));
    vx += (1 + bounce) * inward * outX;
    vy += (1 + bounce) * inward * outY;
    return inward;
  }

  void draw(EncounterCanvas canvas) {
    for (int back = 3; back > 0; back--) {
      canvas.opacity(0.4 - 0.1 * back);
      canvas.disc(
          EncounterColours.WHITE, x - vx * back * 0.02, y - vy * back * 0.02, RADIUS - 0.05 * back);
    }
    canvas.opacity(1);
    canvas.disc(EncounterColours.WHITE, x, y, RADIUS);
  }
}
