package dev.puttsmith.solver.balance;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Effects;
import dev.puttsmith.game.runs.Encounter;
import dev.puttsmith.game.runs.Journey;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.game.runs.Swing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Simulates one player's runs under the game's own rules, with rounds drawn from a pool. */
record Season(Balance balance, Pool pool, Player player, Steps steps) {
  /** The player spins for health with less than this share of it, and else for the artifact. */
  private static final double CAUTION = 0.6;

  private static final int LUCK = -3;
  private static final double TAIL = 0.1;
  private static final double Z95 = 1.96;

  /**
   * One run.
   *
   * @param health after each hole that was finished
   */
  private record Story(boolean won, List<Integer> health) {
    int finalHealth() {
      return won ? health.get(health.size() - 1) : 0;
    }
  }

  BalanceReport.Showing showing() {
    List<Story> stories = play(balance.loadout());
    Stream<Artifact> artifacts = balance.rulebook().artifacts().stream();
    double winRate = mean(stories, story -> story.won() ? 1 : 0);
    return new BalanceReport.Showing(
        player,
        winRate,
        Z95 * Math.sqrt(winRate * (1 - winRate) / stories.size()),
        IntStream.rangeClosed(1, balance.run().holes())
            .mapToObj(hole -> checkpoint(hole, stories))
            .toList(),
        (balance.threads() > 1 ? artifacts.parallel() : artifacts)
            .map(artifact -> worth(artifact, stories))
            .sorted(
                Comparator.comparingDouble(BalanceReport.Worth::winRate)
                    .thenComparingDouble(BalanceReport.Worth::health)
                    .reversed())
            .toList());
  }

  private static BalanceReport.Checkpoint checkpoint(int hole, List<Story> stories) {
    int[] health =
        stories.stream()
            .filter(story -> story.health().size() >= hole)
            .mapToInt(story -> story.health().get(hole - 1))
            .sorted()
            .toArray();
    int tail = (int) (health.length * TAIL);
    return new BalanceReport.Checkpoint(
        hole,
        mean(stories, story -> story.health().size() >= hole - 1 ? 1 : 0),
        mean(stories, story -> story.health().size() == hole - 1 ? 1 : 0),
        IntStream.of(health).average().orElse(0),
        health.length == 0 ? 0 : health[tail],
        health.length == 0 ? 0 : health[health.length - 1 - tail]);
  }

  private BalanceReport.Worth worth(Artifact artifact, List<Story> without) {
    Loadout loadout = balance.loadout();
    List<Story> with =
        play(
            loadout.withArtifacts(
                Stream.concat(loadout.artifacts().stream(), Stream.of(artifact))
                    .distinct()
                    .toList()));
    ToIntFunction<Story> wins = story -> story.won() ? 1 : 0;
    Dials effects = Effects.together(List.of(artifact.dials()));
    return new BalanceReport.Worth(
        artifact,
        mean(with, wins) - mean(without, wins),
        mean(with, Story::finalHealth) - mean(without, Story::finalHealth),
        pool.strokesOf(artifact, player),
        !effects.stated().keySet().equals(Set.of(Effects.GUIDE.keyword())));
  }

  private static double mean(List<Story> stories, ToIntFunction<Story> value) {
    return stories.stream().mapToInt(value).average().orElseThrow();
  }

  private List<Story> play(Loadout loadout) {
    Career career = new Career(balance.rulebook());
    List<Story> stories =
        IntStream.rangeClosed(1, balance.runs())
            .mapToObj(
                seed ->
                    tell(
                        Journey.start(
                            career,
                            (run, itsSeed, number) -> pool.draw(itsSeed, number).hole(),
                            balance.run(),
                            loadout,
                            seed)))
            .toList();
    steps.took();
    return stories;
  }

  private Story tell(Journey journey) {
    List<Integer> health = new ArrayList<>();
    while (!journey.isOver()) {
      playHole(journey, Chance.of(journey.seed(), LUCK, journey.number()));
      if (journey.phase() != Journey.Phase.FAILED) {
        health.add(journey.health());
      }
      if (journey.phase() == Journey.Phase.WHEEL) {
        journey.spin(choice(journey));
        journey.next();
      }
    }
    return new Story(journey.phase() == Journey.Phase.WON, health);
  }

  private void playHole(Journey journey, Chance luck) {
    while (journey.phase() == Journey.Phase.ENCOUNTER) {
      journey.settle(luck.next() < journey.encounter().orElseThrow().dials().get(Encounter.ODDS));
    }
    if (journey.phase() == Journey.Phase.PUTTING) {
      Deck deck = pool.draw(journey.seed(), journey.number()).decks().get(player);
      for (Swing swing : deck.draw(journey.loadout().artifacts(), luck)) {
        if (journey.phase() == Journey.Phase.PUTTING) {
          journey.count(swing);
        }
      }
    }
  }

  private static Offer.Choice choice(Journey journey) {
    boolean bold =
        journey.health() >= CAUTION * journey.mostHealth()
            && journey.offers().stream().anyMatch(it -> it.choice() == Offer.Choice.ARTIFACT);
    return bold ? Offer.Choice.ARTIFACT : Offer.Choice.HEALTH;
  }
}
