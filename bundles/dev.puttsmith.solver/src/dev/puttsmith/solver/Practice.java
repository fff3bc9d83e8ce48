package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.runs.Swing;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Scene;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Simulates rounds on one hole, by any player and under any physics. Learning a hole is the expensive part, so it
 * is done once, for the regular player: that says how good each square is to lie on. Every stroke
 * is then chosen afresh, with the player's own errors and under the physics that is asked for.
 */
public final class Practice {
  private static final String SHELF = "rounds";

  /** A hole's sets of rounds share one file, or a few runs would fill the shelf. */
  private static final int MOST_KEPT = 200;

  private final Hole hole;
  private final int threads;
  private final boolean cached;
  private final Progress progress;
  private final Map<Profile, Scene> scenes = new HashMap<>();
  private final List<Object> key;
  private final Map<String, List<Card>> known = new LinkedHashMap<>();
  private Lies lies;
  private Policy policy;
  private int decision;

  /** The progress is asked only whether to stop. */
  public Practice(Hole hole, int threads, boolean cached, Progress progress) {
    this.hole = hole;
    this.threads = threads;
    this.cached = cached;
    this.progress = progress;
    key = List.of(Shelf.playOf(hole), Shelf.fixturesOf(hole, true));
    if (cached) {
      Shelf.ofUser(SHELF).find(key, Practice::read).ifPresent(known::putAll);
    }
  }

  /**
   * The same rounds on any number of threads. Each meets the same luck under every physics.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public List<Card> cards(Player player, Profile physics, int rounds) {
    String name = List.of(player, physics.values(), rounds).toString();
    if (!known.containsKey(name)) {
      known.put(name, play(player, physics, rounds));
      if (known.size() > MOST_KEPT) {
        known.remove(known.keySet().iterator().next());
      }
      if (cached) {
        Shelf.ofUser(SHELF).keep(key, this::write);
      }
    }
    return known.get(name);
  }

  private static Map<String, List<Card>> read(DataInputStream in) throws IOException {
    Map<String, List<Card>> sets = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      sets.put(in.readUTF(), Card.read(in));
    }
    return sets;
  }

  private void write(DataOutputStream out) throws IOException {
    out.writeInt(known.size());
    for (Map.Entry<String, List<Card>> set : known.entrySet()) {
      out.writeUTF(set.getKey());
      Card.write(set.getValue(), out);
    }
  }

  private List<Card> play(Player player, Profile physics, int rounds) {
    if (policy == null) {
      learn();
    }
    Scene scene = sceneUnder(physics);
    try (Crew crew = crewOn(scene)) {
      crew.reseed(hole.map().rows().hashCode());
      return crew.map(
          Collections.nCopies(rounds, scene),
          (course, range, random) -> round(course, player, range, random));
    }
  }

  private void learn() {
    Budget draft = Budget.of(Effort.DRAFT);
    lies = new Lies(sceneUnder(hole.physics()), hole.scale(), draft.mostSquares());
    try (Crew crew = crewOn(lies.scene)) {
      HoleSurvey survey = HoleSurvey.of(hole, lies, draft, crew);
      Distances distances = survey.distances();
      if (!distances.leadsToCup(lies.tee)) {
        new Scout(survey, crew, hole.scale())
            .anyRoute(Optional.empty())
            .best()
            .ifPresent(distances::learn);
      }
      if (!distances.leadsToCup(lies.tee)) {
        throw new NoRouteException(hole);
      }
      ScoreEstimator estimator =
          new ScoreEstimator(survey, crew, Player.REGULAR, survey.limit(hole, 1));
      estimator.report(survey.budget().work(), done -> {});
      policy = estimator.policy();
      decision = survey.budget().leastShots();
    }
  }

  private Card round(Scene scene, Player player, Range range, SplittableRandom random) {
    // The errors have a stream of their own, which does not shift with the amount of thought.
    SplittableRandom errors = random.split();
    Golfer golfer = new Golfer(lies, policy, player, range, random);
    Round round = new Round(scene);
    List<Swing> swings = new ArrayList<>();
    while (!round.holed() && round.strokes() < policy.limit) {
      Stroke stroke = golfer.freshStrokeFrom(round.lie(), decision);
      swings.add(Swing.play(round, Errors.befall(stroke, player, range.choices, errors)));
    }
    return new Card(swings);
  }

  private Scene sceneUnder(Profile physics) {
    return scenes.computeIfAbsent(physics, it -> hole.withPhysics(it).scene());
  }

  private Crew crewOn(Scene scene) {
    return new Crew(threads, scene, lies, progress);
  }
}
