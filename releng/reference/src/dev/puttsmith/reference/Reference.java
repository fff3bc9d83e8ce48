package dev.puttsmith.reference;

import com.google.gson.Gson;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.GameData;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.pieces.Generator;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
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
public final class Reference {
  private static final int SHOTS_A_HOLE = 300;
  private static final int SEEDS = 100;
  private static final int SHOTS_A_SEED = 20;

  private final Chance chance = new Chance(1);
  private final PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  private Reference() {}

  public static void main(String[] arguments) throws IOException {
    for (String project : arguments) {
      new Reference().print(Project.at(Path.of(project)));
    }
  }

  private void print(Project project) throws IOException {
    List<Run> runs = new ArrayList<>();
    for (Path file : project.files()) {
      Snapshot snapshot = project.snapshot(file);
      snapshot.holes().forEach(source -> print(new Tree(), source.hole(), SHOTS_A_HOLE));
      snapshot.runs().forEach(source -> runs.add(source.run()));
    }
    List<Generator> generators = runs.stream().map(run -> new Generator(run.recipe())).toList();
    for (int i = 0; i < SEEDS && !runs.isEmpty(); i++) {
      Run run = runs.get(i % runs.size());
      int seed = chance.nextInt();
      int number = 1 + chance.below(run.holes());
      Hole hole = generators.get(i % runs.size()).generate(seed, number).hole();
      Tree origin = new Tree().with("run", run.name()).with("seed", seed).with("number", number);
      print(origin.with("hole", GameData.hole(hole)), hole, SHOTS_A_SEED);
    }
    out.println();
  }

  /** Each shot starts where the last one ended, and from the tee again after the cup. */
  private void print(Tree line, Hole hole, int count) {
    Scene scene = hole.scene();
    List<Tree> shots = new ArrayList<>();
    Point lie = scene.layout().tee();
    while (shots.size() < count) {
      double speed = scene.profile().speedAt(chance.next());
      Shot shot = new Shot(lie, chance.between(0, 360), speed, chance.between(0, 60));
      ShotResult result = scene.play(shot);
      shots.add(tree(shot, result));
      lie = result.outcome() == Outcome.HOLED ? scene.layout().tee() : result.lie();
    }
    out.println(
        new Gson()
            .toJson(line.with("name", hole.name()).with("shots", shots, shot -> shot).members()));
  }

  private static Tree tree(Shot shot, ShotResult result) {
    Point from = shot.from();
    return new Tree()
        .with("given", List.of(from.x(), from.y(), shot.angle(), shot.speed(), shot.time()), n -> n)
        .with("outcome", result.outcome())
        .with("lie", result.lie())
        .with("seconds", result.seconds())
        .with("events", result.events(), Reference::tree);
  }

  private static Tree tree(ShotEvent event) {
    return new Tree().with("t", event.t()).with("kind", event.kind()).with("at", event.at());
  }
}
