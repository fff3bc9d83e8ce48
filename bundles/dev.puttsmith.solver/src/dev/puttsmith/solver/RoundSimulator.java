package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.runs.RunShot;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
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
 * Simulates rounds on one hole, by any player and under any physics. Learning a hole is the
 * expensive part, so it is done once, for the regular player: that says how good each square is to
 * lie on. Every stroke is then chosen afresh, with the player's own errors and under the physics
 * that is asked for.
 */
public final class RoundSimulator {
  private static final String SHELF = "rounds";

  /** A hole's sets of rounds share one file, or a few runs would fill the shelf. */
  private static final int MOST_KEPT = 200;

  private final Hole hole;
  private final int threads;
  private final boolean cached;
  private final SolverProgress progress;
  private final Map<PhysicsProfile, PhysicsScene> scenes = new HashMap<>();
  private final List<Object> key;
  private final Map<String, List<RecordedRound>> known = new LinkedHashMap<>();
  private LieGrid lieGrid;
  private StrokePolicy policy;
  private int decision;

  /** The progress is asked only whether to stop. */
  public RoundSimulator(Hole hole, int threads, boolean cached, SolverProgress progress) {
    this.hole = hole;
    this.threads = threads;
    this.cached = cached;
    this.progress = progress;
    key = List.of(DiskCache.keyOf(hole), DiskCache.fixturesOf(hole, true));
    if (cached) {
      DiskCache.ofUser(SHELF).find(key, RoundSimulator::read).ifPresent(known::putAll);
    }
  }

  /**
   * The same rounds on any number of threads. Each meets the same luck under every physics.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public List<RecordedRound> playRounds(Player player, PhysicsProfile physics, int rounds) {
    String name = List.of(player, physics.values(), rounds).toString();
    if (!known.containsKey(name)) {
      known.put(name, play(player, physics, rounds));
      if (known.size() > MOST_KEPT) {
        known.remove(known.keySet().iterator().next());
      }
      if (cached) {
        DiskCache.ofUser(SHELF).store(key, this::write);
      }
    }
    return known.get(name);
  }

  private static Map<String, List<RecordedRound>> read(DataInputStream in) throws IOException {
    Map<String, List<RecordedRound>> sets = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      sets.put(in.readUTF(), RecordedRound.read(in));
    }
    return sets;
  }

  private void write(DataOutputStream out) throws IOException {
    out.writeInt(known.size());
    for (Map.Entry<String, List<RecordedRound>> set : known.entrySet()) {
      out.writeUTF(set.getKey());
      RecordedRound.write(set.getValue(), out);
    }
  }

  private List<RecordedRound> play(Player player, PhysicsProfile physics, int rounds) {
    if (policy == null) {
      learn();
    }
    PhysicsScene scene = sceneUnder(physics);
    try (SolverThreads solverThreads = crewOn(scene)) {
      solverThreads.reseed(hole.map().rows().hashCode());
      return solverThreads.map(
          Collections.nCopies(rounds, scene),
          (course, sampler, random) -> round(course, player, sampler, random));
    }
  }

  private void learn() {
    SolverBudget draft = SolverBudget.of(SolverEffort.DRAFT);
    lieGrid = new LieGrid(sceneUnder(hole.physics()), hole.scale(), draft.mostSquares());
    try (SolverThreads solverThreads = crewOn(lieGrid.scene)) {
      HoleSurvey survey = HoleSurvey.of(hole, lieGrid, draft, solverThreads);
      DistanceMap distances = survey.distances();
      if (!distances.leadsToCup(lieGrid.tee)) {
        new RouteFinder(survey, solverThreads, hole.scale())
            .anyRoute(Optional.empty())
            .best()
            .ifPresent(distances::learn);
      }
      if (!distances.leadsToCup(lieGrid.tee)) {
        throw new NoRouteException(hole);
      }
      ScoreEstimator estimator =
          new ScoreEstimator(survey, solverThreads, Player.REGULAR, survey.limit(hole, 1));
      estimator.report(survey.budget().work(), done -> {});
      policy = estimator.policy();
      decision = survey.budget().leastShots();
    }
  }

  private RecordedRound round(
      PhysicsScene scene, Player player, ShotSampler sampler, SplittableRandom random) {
    // The errors have a stream of their own, which does not shift with the amount of thought.
    SplittableRandom errors = random.split();
    SimulatedPlayer simulated = new SimulatedPlayer(lieGrid, policy, player, sampler, random);
    Round round = new Round(scene);
    List<RunShot> swings = new ArrayList<>();
    while (!round.holed() && round.strokes() < policy.limit) {
      Stroke stroke = simulated.freshStrokeFrom(round.position(), decision);
      swings.add(RunShot.play(round, ErrorSamples.perturb(stroke, player, sampler, errors)));
    }
    return new RecordedRound(swings);
  }

  private PhysicsScene sceneUnder(PhysicsProfile physics) {
    return scenes.computeIfAbsent(physics, it -> hole.withPhysics(it).scene());
  }

  private SolverThreads crewOn(PhysicsScene scene) {
    return new SolverThreads(threads, scene, lieGrid, progress);
  }
}
