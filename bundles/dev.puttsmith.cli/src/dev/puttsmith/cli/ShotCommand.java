package dev.puttsmith.cli;

import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.json.ShotJson;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.runtime.ShotRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith shot}. */
@Command(
    name = "shot",
    sortOptions = false,
    customSynopsis = {
      "puttsmith shot PATH --hole NAME --angle A (--speed V | --power 0..1)",
      "                      [--from X,Y] [--time T] [--state S] [--json]",
      "       puttsmith shot PATH --hole NAME --batch FILE"
    },
    description = {
      "Play one shot, or a batch of them.",
      "Lengths are tiles under toy physics and metres under real."
    })
final class ShotCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", description = "A file or a folder.")
  private Path path;

  @Option(names = "--hole", paramLabel = "NAME", description = "Which hole, if there are several.")
  private Optional<String> hole = Optional.empty();

  @Option(
      names = "--course",
      paramLabel = "NAME",
      description = "Take the hole from this course, with its physics.")
  private Optional<String> course = Optional.empty();

  @Option(
      names = "--angle",
      paramLabel = "A",
      description = "Degrees clockwise from straight up the map.")
  private Optional<Double> angle = Optional.empty();

  @Option(names = "--speed", paramLabel = "V", description = "Lengths a second.")
  private Optional<Double> speed = Optional.empty();

  @Option(
      names = "--power",
      paramLabel = "0..1",
      description = "From the least speed to the greatest.")
  private Optional<Double> power = Optional.empty();

  @Option(
      names = "--from",
      paramLabel = "X,Y",
      description = "Where the ball lies; the tee if left out.")
  private Optional<Point> from = Optional.empty();

  @Option(
      names = "--time",
      paramLabel = "T",
      description = "The clock of the moving parts; 0 if left out.")
  private Optional<Double> time = Optional.empty();

  @Option(
      names = "--state",
      paramLabel = "S",
      description =
          "That of doors and broken blocks, from the shot before; as the hole starts if left out.")
  private Optional<String> state = Optional.empty();

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Option(
      names = "--batch",
      paramLabel = "FILE",
      description =
          "Play JSON Lines with the fields angle, speed or power, from, time and state, and print a"
              + " line of JSON for each. '-' is standard input.")
  private Optional<Path> batch = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    if (batch.isPresent()
        && Stream.of(angle, speed, power, from, time, state).anyMatch(Optional::isPresent)) {
      throw CommandException.usageError(
          "With --batch, each line gives its own angle, speed, power, from, time and state");
    }
    if (batch.isEmpty() && (angle.isEmpty() || speed.isPresent() == power.isPresent())) {
      throw CommandException.usageError(
          "Give --angle with one of --speed and --power, or give --batch");
    }
    PhysicsScene scene =
        new SourceSelector(CommandSources.at(List.of(path)), console)
            .playableHole(hole, course)
            .hole()
            .scene();
    if (batch.isPresent()) {
      new ShotBatch(scene, console).play(batch.get());
    } else {
      ShotResult result =
          play(
              scene,
              new ShotRequest(
                  angle.get(),
                  speed,
                  power,
                  time.orElse(0.0),
                  from,
                  state,
                  ShotRequest.USUAL_STEP));
      console.printLine(
          json ? JsonFormatter.line(ShotJson.of(result, scene.profile().unit())) : story(result));
    }
    return ExitStatus.FINE;
  }

  static ShotResult play(PhysicsScene scene, ShotRequest request) {
    Shot shot;
    try {
      shot = request.on(scene);
    } catch (IllegalArgumentException refusal) {
      throw CommandException.usageError(TerminalText.printable(refusal.getMessage()));
    }
    return scene.play(shot);
  }

  /** The events are rounded for the eye; the lie is exact, to be the next {@code --from}. */
  private static String story(ShotResult result) {
    StringBuilder story = new StringBuilder();
    for (ShotEvent event : result.events()) {
      String kind = event.kind().name().toLowerCase(Locale.ROOT);
      story.append(
          String.format(
              Locale.ROOT,
              "%6.2f s  %-7s %.2f,%.2f%s\n",
              event.t(),
              kind,
              event.at().x(),
              event.at().y(),
              (" " + event.name()).stripTrailing()));
    }
    String lie = TerminalText.place(result.lie());
    String loss =
        (result.penalty() == 1
                ? "one penalty stroke"
                : result.penalty() == 0 ? "no penalty" : result.penalty() + " penalty strokes")
            + ", and the next shot is from "
            + lie;
    String end =
        switch (result.outcome()) {
          case HOLED -> "holed";
          case REST ->
              result.timedOut()
                  ? "stopped by the time limit, at rest at " + lie
                  : "at rest at " + lie;
          case WATER -> "in the water; " + loss;
          case OUT -> "out of the course; " + loss;
        };
    return story
        + String.format(Locale.ROOT, "After %.2f s the ball is %s", result.seconds(), end)
        + (result.state().isEmpty() ? "" : "\nThe state is " + result.state());
  }
}
