package dev.puttsmith.solver;

import dev.puttsmith.physics.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Rounds that were played under one policy. */
final class RoundSample {
  /**
   * One round.
   *
   * @param strokes the limit, if it was given up
   * @param lies where the ball came to rest
   */
  record Played(int strokes, boolean holed, boolean wet, List<Position> lies) {}

  private final List<Played> rounds = new ArrayList<>();

  void addAll(List<Played> more) {
    rounds.addAll(more);
  }

  int size() {
    return rounds.size();
  }

  /**
   * The same rounds, but that a player who has not holed out by a limit picks up and scores that.
   */
  RoundSample limitedTo(int limit) {
    RoundSample limited = new RoundSample();
    limited.addAll(
        rounds.stream()
            .map(
                round ->
                    new Played(
                        round.holed() ? Math.min(limit, round.strokes()) : limit,
                        true,
                        round.wet(),
                        round.lies()))
            .toList());
    return limited;
  }

  int givenUp() {
    return (int) rounds.stream().filter(round -> !round.holed()).count();
  }

  double waterChance() {
    return (double) rounds.stream().filter(Played::wet).count() / size();
  }

  List<Position> lies() {
    return rounds.stream().flatMap(round -> round.lies().stream()).toList();
  }

  /** How many of the finished rounds took 1, 2, 3… strokes. */
  List<Integer> scores() {
    int[] scores = new int[Arrays.stream(finished()).max().orElse(1)];
    Arrays.stream(finished()).forEach(strokes -> scores[strokes - 1]++);
    return Arrays.stream(scores).boxed().toList();
  }

  /** The score of the finished rounds. */
  MeanScore score() {
    return MeanScore.of(finished());
  }

  /** What a policy predicts: the strokes of all rounds, with the limit for those given up. */
  MeanScore cost() {
    return MeanScore.of(rounds.stream().mapToInt(Played::strokes).toArray());
  }

  private int[] finished() {
    return rounds.stream().filter(Played::holed).mapToInt(Played::strokes).toArray();
  }
}
