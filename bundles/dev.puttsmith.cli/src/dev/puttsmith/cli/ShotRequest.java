package dev.puttsmith.cli;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.Optional;

/** A shot as an option list or a batch line asks for it; any part may be missing. */
record ShotRequest(
    Optional<Double> angle,
    Optional<Double> speed,
    Optional<Double> power,
    Optional<Point> from,
    Optional<Double> time,
    Optional<String> state) {
  /** Far beyond this, a double is too coarse for a sine to mean anything. */
  private static final double LARGEST = 1e12;

  /** The shot, or a refusal that says what is wrong with it. */
  Shot on(PhysicsScene scene) {
    double aim = angle.orElseThrow(() -> CommandException.usageError("A shot needs an angle"));
    double clock = time.orElse(0.0);
    if (Math.abs(aim) > LARGEST || Math.abs(clock) > LARGEST) {
      throw CommandException.usageError("Angle and time must lie between -1e12 and 1e12");
    }
    String start = state.orElse("");
    if (!scene.hasState(start)) {
      throw CommandException.usageError(
          "This hole has no state '"
              + TerminalText.printable(start)
              + "'. Give one from the result of a shot on it");
    }
    if (from.isPresent() && !scene.inState(start).onCourse(from.get())) {
      throw CommandException.usageError(
          "A shot cannot start from "
              + TerminalText.place(from.get())
              + ": that is off the course, in water or in something solid");
    }
    return new Shot(
        from.orElse(scene.layout().tee()), aim, speedUnder(scene.profile()), clock, start);
  }

  private double speedUnder(PhysicsProfile profile) {
    if (speed.isPresent() == power.isPresent()) {
      throw CommandException.usageError(
          "A shot needs a speed or a power" + (speed.isPresent() ? ", not both" : ""));
    }
    if (power.isPresent()) {
      if (power.get() < 0 || power.get() > 1) {
        throw CommandException.usageError(
            "Power " + NumberWording.exact(power.get()) + " is out of range: it runs from 0 to 1");
      }
      return profile.speedAt(power.get());
    }
    if (!profile.allows(speed.get())) {
      throw CommandException.usageError(
          "Speed %s is out of range: under physics %s it runs from %s to %s"
              .formatted(
                  NumberWording.exact(speed.get()),
                  profile.name(),
                  NumberWording.exact(profile.get(PhysicsConstant.MIN_SPEED)),
                  NumberWording.exact(profile.get(PhysicsConstant.MAX_SPEED))));
    }
    return speed.get();
  }
}
