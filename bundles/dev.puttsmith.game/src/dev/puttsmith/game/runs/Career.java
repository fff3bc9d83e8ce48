package dev.puttsmith.game.runs;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** One player's statistics over all runs, and what they have unlocked and achieved by them. */
public final class Career {
  private static final String KIND = "career";

  private record Milestone(Goal goal, String news) {}

  private final Rulebook rulebook;
  private final int[] statistics = new int[Statistic.values().length];
  private final List<String> runsWon = new ArrayList<>();
  private final List<Milestone> ahead = new ArrayList<>();

  /** A new player's. */
  public Career(Rulebook rulebook) {
    this.rulebook = rulebook;
    rulebook.golfers().forEach(golfer -> await(golfer.unlock(), "New golfer: " + golfer.title()));
    rulebook.clubs().forEach(club -> await(club.unlock(), "New club: " + club.title()));
    for (Achievement achievement : rulebook.achievements()) {
      await(Optional.of(achievement.goal()), "Achievement: " + achievement.title());
    }
  }

  /**
   * Reads what {@link #save} gave. The rulebook may have changed since.
   *
   * @throws dev.puttsmith.game.data.BadDataException if it is damaged, or of a newer version
   */
  public static Career restore(Rulebook rulebook, Data saved) {
    Saves.check(saved, KIND);
    Career career = new Career(rulebook);
    for (Statistic statistic : Statistic.values()) {
      Optional<Data> value = saved.get("statistics").get(statistic.keyword()).present();
      career.record(statistic, value.map(Saves::count).orElse(0));
    }
    career.runsWon.addAll(saved.get("runsWon").each(Data::text));
    return career;
  }

  public Map<String, Object> save() {
    Tree counts = new Tree();
    for (Statistic statistic : Statistic.values()) {
      counts.with(statistic.keyword(), get(statistic));
    }
    return Saves.of(KIND)
        .with("statistics", counts)
        .with("runsWon", runsWon, name -> name)
        .members();
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  /** 0 for a record that is not yet set. */
  public int get(Statistic statistic) {
    return statistics[statistic.ordinal()];
  }

  public boolean hasMet(Goal goal) {
    int value = get(goal.statistic());
    return goal.statistic().tally == Statistic.Tally.LOWEST
        ? value > 0 && value <= goal.value()
        : value >= goal.value();
  }

  public boolean hasEarned(Achievement achievement) {
    return hasMet(achievement.goal());
  }

  public boolean hasWon(Run run) {
    return runsWon.contains(run.name());
  }

  /** What must still be done to unlock a golfer or a club; empty when it is open. */
  public Optional<String> lockOn(Gear gear) {
    return gear.unlock().filter(goal -> !hasMet(goal)).map(Goal::sentence);
  }

  /** What must still be done to unlock a run; empty when it is open. */
  public Optional<String> lockOn(Run run) {
    return rulebook.runs().stream()
        .filter(before -> follows(run, before) && !hasWon(before))
        .findFirst()
        .map(before -> "Win " + before.title());
  }

  /** How near a goal is, such as "2 of 3" or "Best so far: 5". */
  public String progressTo(Goal goal) {
    int value = get(goal.statistic());
    if (goal.statistic().tally != Statistic.Tally.LOWEST) {
      return Math.min(value, goal.value()) + " of " + goal.value();
    }
    return value == 0 ? "No record yet" : "Best so far: " + value;
  }

  /** The first golfer and club that are open. */
  public Loadout standardLoadout() {
    return new Loadout(
        open(rulebook.golfers()).stream().findFirst(),
        open(rulebook.clubs()).stream().findFirst(),
        List.of());
  }

  /** Any golfer and club that are open. */
  public Loadout randomLoadout(int seed) {
    Chance chance = Chance.of(seed);
    return new Loadout(any(rulebook.golfers(), chance), any(rulebook.clubs(), chance), List.of());
  }

  /** Totals, records, and how much is unlocked. */
  public List<Figure> figures() {
    List<Figure> figures = new ArrayList<>();
    for (Statistic statistic : Statistic.values()) {
      boolean unset = statistic.tally != Statistic.Tally.SUM && get(statistic) == 0;
      figures.add(new Figure(statistic.label(), unset ? "–" : String.valueOf(get(statistic))));
    }
    addShare(figures, "Runs unlocked", rulebook.runs(), run -> lockOn(run).isEmpty());
    addShare(figures, "Golfers unlocked", rulebook.golfers(), gear -> lockOn(gear).isEmpty());
    addShare(figures, "Clubs unlocked", rulebook.clubs(), gear -> lockOn(gear).isEmpty());
    addShare(figures, "Achievements", rulebook.achievements(), this::hasEarned);
    return figures;
  }

  /** Counts something, and returns the news of what that unlocks. */
  List<String> record(Statistic statistic, int value) {
    statistics[statistic.ordinal()] = statistic.after(get(statistic), value);
    List<String> news = new ArrayList<>();
    for (Milestone milestone : ahead) {
      if (hasMet(milestone.goal())) {
        news.add(milestone.news());
      }
    }
    ahead.removeIf(milestone -> hasMet(milestone.goal()));
    return news;
  }

  /** Notes a run as won, and returns the news of the runs that that unlocks. */
  List<String> win(Run run) {
    if (hasWon(run)) {
      return List.of();
    }
    runsWon.add(run.name());
    return rulebook.runs().stream()
        .filter(next -> follows(next, run))
        .map(next -> "New run: " + next.title())
        .toList();
  }

  private static boolean follows(Run run, Run before) {
    return run.after().equals(Optional.of(before.name()));
  }

  private void await(Optional<Goal> goal, String news) {
    goal.filter(wanted -> !hasMet(wanted))
        .ifPresent(wanted -> ahead.add(new Milestone(wanted, news)));
  }

  private List<Gear> open(List<Gear> gear) {
    return gear.stream().filter(one -> lockOn(one).isEmpty()).toList();
  }

  private Optional<Gear> any(List<Gear> gear, Chance chance) {
    List<Gear> open = open(gear);
    return open.isEmpty() ? Optional.empty() : Optional.of(open.get(chance.below(open.size())));
  }

  private static <T> void addShare(
      List<Figure> figures, String label, List<T> all, Predicate<T> had) {
    if (!all.isEmpty()) {
      figures.add(
          new Figure(label, all.stream().filter(had).toList().size() + " of " + all.size()));
    }
  }
}
