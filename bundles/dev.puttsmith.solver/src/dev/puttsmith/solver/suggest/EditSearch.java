package dev.puttsmith.solver.suggest;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.ParGoalsDials;
import dev.puttsmith.game.Severity;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.solver.GoalRules;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SharedScenes;
import dev.puttsmith.solver.ShotRoute;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.solver.SolverProgress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A beam search for edits after which a hole meets its goals. Sketches choose among the changes, a
 * draft judges the best, and the full check confirms them. The same hole gives the same answers on
 * any number of threads.
 */
public final class EditSearch {
  private static final int MOST_SUGGESTIONS = 3;
  private static final int MOST_CHANGES = 7;
  private static final int MOST_FULL_CHECKS = 6;

  /** How many changes are sketched of the hole itself, and of each edit that is built on. */
  private static final int FIRST_SKETCHES = 30;

  private static final int SKETCHES = 14;
  private static final int BEAM = 2;

  /** A score keeps this far within its par, so that a draft suggests the same. */
  private static final double MARGIN = 0.06;

  /** A sketch that misses by no more than this may be wrong about it. */
  private static final double SKETCH_ERROR = 0.08;

  /** What a skipped waypoint counts for, in strokes. */
  private static final double SKIP = 0.5;

  private record Tried(HoleEdit edit, ParReport report, double shortfall) {}

  private final Hole hole;
  private final Dials limits;
  private final Set<HoleLayer> locked;
  private final Predicate<Hole> valid;
  private final ParCheck check;
  private final HoleSymmetry symmetry;
  private final Set<Hole> seen = new HashSet<>();
  private final List<Suggestion> found = new ArrayList<>();
  private final Set<Set<HoleEdit.Kind>> kindsFound = new HashSet<>();
  private SolverProgress silent;
  private int fullChecks;

  /**
   * Prepares a search.
   *
   * @param hole with the goals to meet, as {@link #forPar} gives them
   * @param valid whether an edited hole may be offered; it is asked of few
   */
  public EditSearch(Hole hole, Set<HoleLayer> locked, Predicate<Hole> valid, int threads) {
    this.hole = hole;
    this.locked = locked;
    this.valid = valid;
    limits = hole.goals().limits();
    check = ParCheck.draft().withThreads(threads);
    symmetry = new HoleSymmetry(hole);
  }

  /**
   * The hole with a par, and with the scores that suggest it in place of its own goals for strokes.
   */
  public static Hole forPar(Hole hole, int par) {
    Dials limits =
        hole.goals()
            .limits()
            .with(ParGoalsDials.MIN_STROKES, par <= 2 ? 1 : par - 1 + MARGIN)
            .with(ParGoalsDials.MAX_STROKES, par - MARGIN);
    return hole.withPar(OptionalInt.of(par)).withGoals(hole.goals().withLimits(limits));
  }

  /** Whether a report leaves nothing to search for. */
  public boolean isMetBy(ParReport report) {
    return shortfallOf(report) == 0;
  }

  /**
   * Up to three that differ in kind, those with the fewest changes first.
   *
   * @throws java.util.concurrent.CancellationException soon after the progress says so
   */
  public List<Suggestion> run(SolverProgress progress) {
    silent = progress.silent();
    List<Tried> beam = List.of(tried(new HoleEdit(hole, List.of()), SolverEffort.DRAFT));
    int lastDepth = MOST_CHANGES;
    for (int depth = 1; depth <= lastDepth && !beam.isEmpty() && !isDone(); depth++) {
      List<HoleEdit> edits = beam.stream().flatMap(base -> proposalsFor(base).stream()).toList();
      List<Tried> sketches = new ArrayList<>();
      for (HoleEdit edit : edits) {
        sketches.add(tried(edit, SolverEffort.SKETCH));
        // Most searches end early, so each depth takes a third of what is left of the bar.
        progress.reached(
            1 - StrictMath.pow(2 / 3.0, depth - 1 + (double) sketches.size() / edits.size()));
      }
      sketches.stream()
          .filter(sketch -> sketch.shortfall <= SKETCH_ERROR)
          .sorted(Comparator.comparingDouble(sketch -> sketch.edit.size() + 10 * sketch.shortfall))
          .forEach(sketch -> confirm(sketch.edit));
      lastDepth = found.isEmpty() ? lastDepth : Math.min(lastDepth, depth + 1);
      beam = promising(sketches);
    }
    progress.reached(1);
    return List.copyOf(found);
  }

  private boolean isDone() {
    return found.size() == MOST_SUGGESTIONS || fullChecks == MOST_FULL_CHECKS;
  }

  /** It takes each kind in turn. */
  private List<HoleEdit> proposalsFor(Tried base) {
    Optional<PlayerReport> audience = base.report.followed().stream().findFirst();
    if (audience.isEmpty()) {
      return List.of();
    }
    List<Shot> route =
        base.report.skips().stream()
            .findFirst()
            .map(ShotRoute::shots)
            .orElseGet(
                () -> audience.get().route().stream().map(PlayerReport.Intent::shot).toList());
    Map<HoleEdit.Kind, Integer> counts = new EnumMap<>(HoleEdit.Kind.class);
    Map<HoleEdit, Integer> ranks = new LinkedHashMap<>();
    for (HoleEdit edit :
        new EditProposer(base.edit, symmetry, audience.get(), route, wantedChange(audience.get()))
            .all()) {
      if (!seen.contains(edit.hole())
          && locked.stream().allMatch(layer -> layer.isSameOn(hole, edit.hole()))
          && isPlayable(edit.hole())) {
        // Sand and bumpers change least, and so have every other turn.
        boolean mild =
            edit.lastKind() == HoleEdit.Kind.SAND || edit.lastKind() == HoleEdit.Kind.BUMPER;
        ranks.put(edit, counts.merge(edit.lastKind(), mild ? 2 : 1, Integer::sum));
      }
    }
    return ranks.keySet().stream()
        .sorted(Comparator.comparing(ranks::get))
        .filter(edit -> seen.add(edit.hole()))
        .limit(base.edit.steps().isEmpty() ? FIRST_SKETCHES : SKETCHES)
        .toList();
  }

  private static boolean isPlayable(Hole edited) {
    if (!edited.hasTeeAndCup()) {
      return false;
    }
    PhysicsScene scene = SharedScenes.of(edited);
    return Stream.concat(scene.layout().tees().stream(), scene.layout().cups().stream())
        .allMatch(scene::onCourse);
  }

  /**
   * In strokes, to a little within the goals. Where those of strokes are met, the other goals tell
   * the way.
   */
  private double wantedChange(PlayerReport audience) {
    double score = audience.predicted();
    double least = limits.get(ParGoalsDials.MIN_STROKES, 1);
    double most = limits.get(ParGoalsDials.MAX_STROKES, Double.POSITIVE_INFINITY);
    double inset = Math.min(0.3, (most - least) / 2);
    if (score < least || score > most) {
      return (score < least ? least + inset : most - inset) - score;
    }
    boolean easier =
        audience.aceChance() < limits.get(ParGoalsDials.MIN_ACE, 0)
            || audience.waterChance() > limits.get(ParGoalsDials.MAX_WATER, 1);
    return easier ? -inset : inset;
  }

  /**
   * The nearest to the goals that differ in kind from each other and from what was found, as their
   * drafts have them.
   */
  private List<Tried> promising(List<Tried> sketches) {
    Set<Set<HoleEdit.Kind>> kinds = new HashSet<>(kindsFound);
    return isDone()
        ? List.of()
        : sketches.stream()
            .filter(
                sketch ->
                    sketch.shortfall < Double.POSITIVE_INFINITY
                        && kindsFound.stream().noneMatch(sketch.edit.kinds()::containsAll))
            .sorted(Comparator.comparingDouble(Tried::shortfall))
            .filter(sketch -> kinds.add(sketch.edit.kinds()) && valid.test(sketch.edit.hole()))
            .limit(BEAM)
            .map(sketch -> tried(sketch.edit, SolverEffort.DRAFT))
            .toList();
  }

  private void confirm(HoleEdit edit) {
    if (isDone()
        || kindsFound.stream().anyMatch(edit.kinds()::containsAll)
        || tried(edit, SolverEffort.DRAFT).shortfall > 0
        || !valid.test(edit.hole())) {
      return;
    }
    fullChecks++;
    Tried full = tried(edit, SolverEffort.FULL);
    if (full.shortfall == 0) {
      kindsFound.add(edit.kinds());
      found.add(
          new Suggestion(
              edit.title(), edit.steps().size(), edit.hole(), full.report.score().orElseThrow()));
    }
  }

  private Tried tried(HoleEdit edit, SolverEffort effort) {
    // A sketch is not worth keeping, nor the search for a route within par.
    boolean sketch = effort == SolverEffort.SKETCH;
    ParReport report =
        (sketch ? check.uncached() : check)
            .withEffort(effort)
            .run(sketch ? edit.hole().withPar(OptionalInt.empty()) : edit.hole(), silent);
    return new Tried(edit, report, shortfallOf(report));
  }

  private double shortfallOf(ParReport report) {
    boolean sound =
        report.traps().isEmpty()
            && report.findings().stream()
                .noneMatch(finding -> finding.kind().severity() == Severity.ERROR);
    return report
        .ofAudience()
        .filter(any -> sound)
        .map(audience -> GoalRules.shortfall(audience, limits) + SKIP * report.skips().size())
        .orElse(Double.POSITIVE_INFINITY);
  }
}
