package dev.puttsmith.runtime;

import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.List;
import java.util.Optional;

/**
 * A shot as a game, an option list or a batch line asks for it.
 *
 * @param angle degrees clockwise from straight up the map
 * @param time the clock of the moving parts at the stroke
 * @param from the first tee if it is empty
 * @param step the seconds between the samples of the path
 */
public record ShotRequest(
    double angle,
    Optional<Double> speed,
    Optional<Double> power,
    double time,
    Optional<Point> from,
    Optional<String> state,
    double step) {
  public static final double USUAL_STEP = 1.0 / 60;

  private static final double LEAST_STEP = 0.001;

  /** Far beyond this, a double is too coarse for a sine to mean anything. */
  private static final double LARGEST = 1e12;

  /** At so many lengths a second. */
  public static ShotRequest atSpeed(double angle, double speed) {
    return new ShotRequest(
        angle,
        Optional.of(speed),
        Optional.empty(),
        0,
        Optional.empty(),
        Optional.empty(),
        USUAL_STEP);
  }

  /** From 0, for the least speed, to 1. */
  public static ShotRequest atPower(double angle, double power) {
    return new ShotRequest(
        angle,
        Optional.empty(),
        Optional.of(power),
        0,
        Optional.empty(),
        Optional.empty(),
        USUAL_STEP);
  }

  /**
   * From an object with the members of this record. An unknown one is refused: most likely it is
   * misspelt.
   */
  public static ShotRequest read(DataReader data) {
    List<String> known = List.of("angle", "speed", "power", "from", "time", "state", "step");
    for (String key : data.keys()) {
      if (!known.contains(key)) {
        throw new IllegalArgumentException(
            "There is no field '" + key + "'. The fields are " + String.join(", ", known));
      }
    }
    return new ShotRequest(
        data.get("angle").number(),
        data.get("speed").present().map(DataReader::number),
        data.get("power").present().map(DataReader::number),
        data.get("time").present().map(DataReader::number).orElse(0.0),
        data.get("from").present().map(DataReader::point),
        data.get("state").present().map(DataReader::text),
        data.get("step").present().map(DataReader::number).orElse(USUAL_STEP));
  }

  public ShotRequest withTime(double newTime) {
    return new ShotRequest(angle, speed, power, newTime, from, state, step);
  }

  public ShotRequest withFrom(double x, double y) {
    return new ShotRequest(angle, speed, power, time, Optional.of(new Point(x, y)), state, step);
  }

  public ShotRequest withState(String newState) {
    return new ShotRequest(angle, speed, power, time, from, Optional.of(newState), step);
  }

  public ShotRequest withStep(double newStep) {
    return new ShotRequest(angle, speed, power, time, from, state, newStep);
  }

  /** The shot, or a refusal that says what is wrong with it. */
  public Shot on(PhysicsScene scene) {
    checkClock(angle);
    checkClock(time);
    if (!(step >= LEAST_STEP && step <= LARGEST)) {
      throw new IllegalArgumentException(
          "The step between samples must lie between 0.001 and 1e12 seconds");
    }
    String start = state.orElse("");
    checkState(scene, start);
    if (from.isPresent() && !scene.inState(start).onCourse(from.get())) {
      throw new IllegalArgumentException(
          "A shot cannot start from "
              + JsonLineWriter.number(from.get().x())
              + ","
              + JsonLineWriter.number(from.get().y())
              + ": that is off the course, in water or in something solid");
    }
    return new Shot(
        from.orElse(scene.layout().tee()), angle, speedUnder(scene.profile()), time, start);
  }

  static void checkClock(double value) {
    if (!(Math.abs(value) <= LARGEST)) {
      throw new IllegalArgumentException("Angle and time must lie between -1e12 and 1e12");
    }
  }

  static void checkState(PhysicsScene scene, String state) {
    if (!scene.hasState(state)) {
      throw new IllegalArgumentException(
          "This hole has no state '" + state + "'. Give one from the result of a shot on it");
    }
  }

  private double speedUnder(PhysicsProfile profile) {
    if (speed.isPresent() == power.isPresent()) {
      throw new IllegalArgumentException(
          "A shot needs a speed or a power" + (speed.isPresent() ? ", not both" : ""));
    }
    if (power.isPresent()) {
      if (!(power.get() >= 0 && power.get() <= 1)) {
        throw new IllegalArgumentException(
            "Power "
                + JsonLineWriter.number(power.get())
                + " is out of range: it runs from 0 to 1");
      }
      return profile.speedAt(power.get());
    }
    if (!profile.allows(speed.get())) {
      throw new IllegalArgumentException(
          "Speed "
              + JsonLineWriter.number(speed.get())
              + " is out of range: under physics "
              + profile.name()
              + " it runs from "
              + JsonLineWriter.number(profile.speedAt(0))
              + " to "
              + JsonLineWriter.number(profile.speedAt(1)));
    }
    return speed.get();
  }
}
