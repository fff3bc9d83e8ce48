package dev.puttsmith.game.runs;

import java.util.List;

/**
 * Runs, with all that a player can choose, win and suffer in them. Each list is in the order of its
 * files and their text.
 *
 * @param artifacts good ones and consequences alike
 */
public record Rulebook(
    List<Run> runs,
    List<Gear> golfers,
    List<Gear> clubs,
    List<Artifact> artifacts,
    List<Achievement> achievements) {
  public Rulebook {
    runs = List.copyOf(runs);
    golfers = List.copyOf(golfers);
    clubs = List.copyOf(clubs);
    artifacts = List.copyOf(artifacts);
    achievements = List.copyOf(achievements);
  }
}
