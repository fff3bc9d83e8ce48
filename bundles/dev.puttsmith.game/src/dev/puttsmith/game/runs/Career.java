package dev.puttsmith.game.runs;

import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One player's statistics over all runs, and what they have earned. That is recorded when it is
 * won, so a goal that is raised later takes nothing away.
 */
public final class Career {
  private static final String KIND = "career";

  private final Rulebook rulebook;
  private final int[] statistics = new int[Statistic.values().length];
  private final EarnedAwards<Run> runsWon;
  private final EarnedAwards<Run> runs;
  private final EarnedAwards<Gear> golfers;
  private final EarnedAwards<Gear> clubs;
  private final EarnedAwards<Achievement> achievements;
  private final List<EarnedAwards<?>> awards;

  /** The runs that names in a career of version 1 are taken to mean. */
  private final Map<String, Run> presumed = new HashMap<>();

  private List<String> knownNames = List.of();
  private int savedVersion = SaveHeader.VERSION;

  /** A new player's. */
  public Career(Rulebook rulebook) {
    this.rulebook = rulebook;
    Predicate<Gear> unlocked = gear -> gear.unlock().isPresent() && hasMet(gear.unlock().get());
    runsWon = new EarnedAwards<>("runsWon", rulebook.runs(), "", run -> false);
    runs = new EarnedAwards<>("runs", rulebook.runs(), "New run: ", this::followsWin);
    golfers = new EarnedAwards<>("golfers", rulebook.golfers(), "New golfer: ", unlocked);
    clubs = new EarnedAwards<>("clubs", rulebook.clubs(), "New club: ", unlocked);
    achievements =
        new EarnedAwards<>(
            "achievements", rulebook.achievements(), "Achievement: ", it -> hasMet(it.goal()));
    awards = List.of(runsWon, runs, golfers, clubs, achievements);
    grantDue();
  }

  /**
   * Reads what {@link #save} gave. The rulebook may have changed since.
   *
   * @throws dev.puttsmith.game.data.BadDataException if it is damaged, or of a newer version
   */
  public static Career restore(Rulebook rulebook, DataReader saved) {
    Career career = new Career(rulebook);
    career.savedVersion = SaveHeader.check(saved, KIND);
    career.knownNames = saved.get("names").each(DataReader::text);
    for (Statistic statistic : Statistic.values()) {
      Optional<DataReader> value = saved.get("statistics").get(statistic.keyword()).present();
      career.statistics[statistic.ordinal()] = value.map(SaveHeader::count).orElse(0);
    }
    for (EarnedAwards<?> list : career.awards) {
      list.restore(saved.get(list.key), career.knownNames);
    }
    if (career.savedVersion == 1) {
      career.presumeRenames();
    }
    career.grantDue();
    return career;
  }

  /**
   * Version 1 did not record what was earned, so its goals may have been raised unseen. Whatever
   * the rest of its save shows that the player had is theirs.
   *
   * @param mentions the names that they last chose, and the news of their run under way
   */
  public void restoreVersion1Awards(List<String> mentions) {
    if (savedVersion == 1) {
      for (EarnedAwards<?> list : List.of(runs, golfers, clubs, achievements)) {
        list.grantMentioned(mentions);
      }
    }
  }

  public Map<String, Object> save() {
    DataBuilder counts = new DataBuilder();
    for (Statistic statistic : Statistic.values()) {
      counts.with(statistic.keyword(), get(statistic));
    }
    DataBuilder tree = SaveHeader.of(KIND).with("statistics", counts);
    for (EarnedAwards<?> list : awards) {
      tree.with(list.key, list.save(), reference -> reference);
    }
    List<RulebookEntry> all = new ArrayList<>(rulebook.runs());
    all.addAll(rulebook.golfers());
    all.addAll(rulebook.clubs());
    all.addAll(rulebook.artifacts());
    all.addAll(rulebook.achievements());
    return tree.with("names", all, RulebookEntry::name).members();
  }

  public Rulebook rulebook() {
    return rulebook;
  }

  /** 0 for a record that is not yet set. */
  public int get(Statistic statistic) {
    return statistics[statistic.ordinal()];
  }

  public boolean hasMet(StatisticGoal goal) {
    int value = get(goal.statistic());
    return goal.statistic().tally == Statistic.Tally.LOWEST
        ? value > 0 && value <= goal.value()
        : value >= goal.value();
  }

  public boolean hasEarned(Achievement achievement) {
    return achievements.has(achievement.name());
  }

  public boolean hasWon(Run run) {
    return runsWon.has(run.name());
  }

  /** What must still be done to unlock a golfer or a club; empty when it is open. */
  public Optional<String> unlockRequirement(Gear gear) {
    EarnedAwards<Gear> list = rulebook.golfers().contains(gear) ? golfers : clubs;
    return list.has(gear.name()) ? Optional.empty() : gear.unlock().map(StatisticGoal::sentence);
  }

  /** What must still be done to unlock a run; empty when it is open. */
  public Optional<String> unlockRequirement(Run run) {
    int before = SavedReference.placeOf(run.after().orElse(""), rulebook.runs());
    return before < 0 || runs.has(run.name()) || hasWon(run) || followsWin(run)
        ? Optional.empty()
        : Optional.of("Win " + rulebook.runs().get(before).title());
  }

  /** How near a goal is, such as "2 of 3" or "Best so far: 5". */
  public String progressTo(StatisticGoal goal) {
    int value = get(goal.statistic());
    if (goal.statistic().tally != Statistic.Tally.LOWEST) {
      return Math.min(value, goal.value()) + " of " + goal.value();
    }
    return value == 0 ? "No record yet" : "Best so far: " + value;
  }

  /** The first golfer and club that are open. */
  public Loadout defaultLoadout() {
    return new Loadout(
        open(rulebook.golfers()).stream().findFirst(),
        open(rulebook.clubs()).stream().findFirst(),
        List.of());
  }

  /** Any golfer and club that are open. */
  public Loadout randomLoadout(int seed) {
    SeededRandom random = SeededRandom.of(seed);
    return new Loadout(any(rulebook.golfers(), random), any(rulebook.clubs(), random), List.of());
  }

  /** Totals, records, and how much is unlocked. */
  public List<SummaryRow> figures() {
    List<SummaryRow> figures = new ArrayList<>();
    for (Statistic statistic : Statistic.values()) {
      boolean unset = statistic.tally != Statistic.Tally.SUM && get(statistic) == 0;
      figures.add(new SummaryRow(statistic.label(), unset ? "–" : String.valueOf(get(statistic))));
    }
    addShare(figures, "Runs unlocked", rulebook.runs(), run -> unlockRequirement(run).isEmpty());
    addShare(
        figures, "Golfers unlocked", rulebook.golfers(), gear -> unlockRequirement(gear).isEmpty());
    addShare(
        figures, "Clubs unlocked", rulebook.clubs(), gear -> unlockRequirement(gear).isEmpty());
    addShare(figures, "Achievements", rulebook.achievements(), this::hasEarned);
    return figures;
  }

  /** Counts something, and returns the news of what that unlocks. */
  List<String> record(Statistic statistic, int value) {
    statistics[statistic.ordinal()] = statistic.after(get(statistic), value);
    return grantDue();
  }

  /** Notes a run as won, and returns the news of the runs that that unlocks. */
  List<String> win(Run run) {
    runsWon.grant(run);
    List<String> news = new ArrayList<>();
    runs.grantDue(news);
    return news;
  }

  /** The names that the rulebook had when this was saved. Any other may be a new name. */
  List<String> knownNames() {
    return knownNames;
  }

  /** The run that a save means; empty if the rulebook has lost it. */
  Optional<Run> runOf(SavedReference saved) {
    Optional<Run> run = saved.findIn(rulebook.runs(), knownNames);
    if (run.isPresent() || savedVersion > 1) {
      return run;
    }
    return presumed.containsKey(saved.name()) ? Optional.of(presumed.get(saved.name())) : nextRun();
  }

  /**
   * Version 1 kept only the names of the runs that were won. One that is unknown is taken for the
   * next that the player could have won.
   */
  private void presumeRenames() {
    for (SavedReference won : runsWon.absent) {
      Run run = nextRun().orElse(null);
      if (run != null && run.holes() <= get(Statistic.FURTHEST_HOLE)) {
        presumed.put(won.name(), run);
        runsWon.grant(run);
      }
    }
  }

  /** The first that is open and not yet won. */
  private Optional<Run> nextRun() {
    for (Run run : rulebook.runs()) {
      if (!hasWon(run) && unlockRequirement(run).isEmpty()) {
        return Optional.of(run);
      }
    }
    return Optional.empty();
  }

  private boolean followsWin(Run run) {
    return run.after().isPresent() && runsWon.has(run.after().get());
  }

  private List<String> grantDue() {
    List<String> news = new ArrayList<>();
    for (EarnedAwards<?> list : awards) {
      list.grantDue(news);
    }
    return news;
  }

  private List<Gear> open(List<Gear> gear) {
    return gear.stream().filter(one -> unlockRequirement(one).isEmpty()).toList();
  }

  private Optional<Gear> any(List<Gear> gear, SeededRandom random) {
    List<Gear> open = open(gear);
    return open.isEmpty() ? Optional.empty() : Optional.of(open.get(random.below(open.size())));
  }

  private static <T> void addShare(
      List<SummaryRow> figures, String label, List<T> all, Predicate<T> had) {
    if (!all.isEmpty()) {
      figures.add(
          new SummaryRow(label, all.stream().filter(had).toList().size() + " of " + all.size()));
    }
  }
}
