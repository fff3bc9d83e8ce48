package dev.puttsmith.physics;

/** The straight step that the ball is about to travel, measured from above. */
final class MotionStep {
  double length;

  /** The speed at its start, and how quickly that falls. */
  double pace;

  double brake;

  /** The height is {@code height + rise * d - sag * d * d} after a distance d. */
  double height;

  double rise;
  double sag;

  void set(double newLength, double newPace, double newBrake) {
    length = newLength;
    pace = newPace;
    brake = newBrake;
  }

  void setHeights(double start, double newRise, double newSag) {
    height = start;
    rise = newRise;
    sag = newSag;
  }

  double heightAfter(double distance) {
    return height + distance * (rise - distance * sag);
  }

  double paceAfter(double distance) {
    double squared = pace * pace - 2 * brake * distance;
    return squared > 0 ? Math.sqrt(squared) : 0;
  }

  double secondsFor(double distance) {
    return distance > 0 ? 2 * distance / (pace + paceAfter(distance)) : 0;
  }

  double distanceIn(double seconds) {
    return seconds * (pace - brake * seconds / 2);
  }
}
