package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import java.util.Map;

/** An award that is earned once over all runs. */
public record Achievement(String name, String title, String description, StatisticGoal goal)
    implements RulebookEntry {
  @Override
  public Dials dials() {
    return new Dials(Map.of(goal.statistic().keyword(), (double) goal.value()));
  }
}
