package dev.puttsmith.reference;

import com.google.gson.Gson;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Prints a line of JSON with seeded shots for each hole of a project, and for holes that its runs
 * generate, and an empty line after each project. It reads the project's text and not an export, so
 * that the export is compared too. Run it as a source file, on the product's plugins.
 */
public final class ParityReference {
  private static final int SHOTS_A_HOLE = 300;
  private static final int SEEDS = 100;
  private static final int SHOTS_A_SEED = 20;

  private final SeededRandom random = new SeededRandom(1);
  private final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  private ParityReference() {}

  public static void main(String[] arguments) throws IOException {
    for (String project : arguments) {
      new ParityReference().print(Project.at(Path.of(project)));
    }
  }

  private void print(Project project) throws IOException {
    List<Run> runs = new ArrayList<>();
    for (Path file : project.files()) {
      Snapshot snapshot = project.snapshot(file);
      snapshot.holes().forEach(source -> print(new DataBuilder(), source.hole(), SHOTS_A_HOLE));
      snapshot.runs().forEach(source -> runs.add(source.run()));
    }
    List<HoleGenerator> generators =
        runs.stream().map(run -> new HoleGenerator(run.recipe())).toList();
    for (int i = 0; i < SEEDS && !runs.isEmpty(); i++) {
      Run run = runs.get(i % runs.size());
      int seed = random.nextInt();
      int number = 1 + random.below(run.holes());
      Hole hole = generators.get(i % runs.size()).generate(seed, number).hole();
      DataBuilder origin =
          new DataBuilder().with("run", run.name()).with("seed", seed).with("number", number);
      print(origin.with("hole", GameCodec.hole(hole)), hole, SHOTS_A_SEED);
    }
    out.println();
  }

  /** Each shot starts where the last one ended, and from the tee again after the cup. */
  private void print(DataBuilder line, Hole hole, int count) {
    PhysicsScene scene = hole.scene();
    List<DataBuilder> shots = new ArrayList<>();
    Position tee = Position.at(scene.layout().tee());
    // The first shot drops, which random ones seldom do on a long hole.
    Position start = Position.at(scene.layout().cup());
    while (shots.size() < count) {
      double speed = scene.profile().speedAt(shots.isEmpty() ? 0 : random.next());
      // Half way between two steps of the table of sines, a rounding of halves decides.
      double angle =
          shots.size() % 4 == 0
              ? (2 * random.below(1024) + 1) * 360.0 / 2048
              : random.between(0, 360);
      Shot shot = new Stroke(angle, speed, random.between(0, 60)).from(start);
      ShotResult result = scene.play(shot);
      shots.add(tree(shot, result));
      start = result.outcome() == ShotOutcome.HOLED ? tee : result.next();
    }
    out.println(
        new Gson()
            .toJson(line.with("name", hole.name()).with("shots", shots, shot -> shot).members()));
  }

  private static DataBuilder tree(Shot shot, ShotResult result) {
    Point from = shot.from();
    return new DataBuilder()
        .with(
            "given",
            List.of(from.x(), from.y(), shot.angle(), shot.speed(), shot.time(), shot.state()),
            n -> n)
        .with("outcome", result.outcome())
        .with("lie", result.lie())
        .with("state", result.state())
        .with("seconds", result.seconds())
        .with("events", result.events(), ParityReference::tree);
  }

  private static DataBuilder tree(ShotEvent event) {
    return new DataBuilder().with("t", event.t()).with("kind", event.kind()).with("at", event.at());
  }
}
