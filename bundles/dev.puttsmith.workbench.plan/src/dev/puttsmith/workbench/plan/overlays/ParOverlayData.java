package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SharedScenes;
import dev.puttsmith.workbench.core.ParOverlay;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.graphics.Color;

/** The overlays that are switched on, computed once from a par report and drawn at any zoom. */
record ParOverlayData(
    Optional<HeatMapImage> heat,
    Optional<RouteTrace> best,
    Optional<RouteTrace> forgiving,
    List<RouteTrace> skips,
    List<Cell> traps) {
  static final ParOverlayData BLANK =
      new ParOverlayData(
          Optional.empty(), Optional.empty(), Optional.empty(), List.of(), List.of());

  static final Color BEST = TileColours.colour(0xffffff);
  static final Color FORGIVING = TileColours.colour(0xffd93d);
  static final Color TRAP = TileColours.colour(0xd81e3f);
  static final Color SKIP = TileColours.colour(0xff8a65);
  static final Color TESTER = TileColours.colour(0xff7ab8);

  /** The report must be of this very hole, since its shots are played again for their paths. */
  static ParOverlayData of(Hole hole, ParReport report, Set<ParOverlay> shown) {
    Optional<PlayerReport> player = report.ofAudience();
    return new ParOverlayData(
        player
            .filter(any -> shown.contains(ParOverlay.HEAT))
            .flatMap(audience -> HeatMapImage.of(audience.heat(), hole)),
        report
            .best()
            .filter(any -> shown.contains(ParOverlay.BEST_ROUTE))
            .map(route -> RouteTrace.of(hole, SharedScenes.of(hole), route.shots(), List.of())),
        player
            .filter(any -> shown.contains(ParOverlay.FORGIVING_ROUTE))
            .map(audience -> trackOf(hole, audience.route())),
        report.skips().stream()
            .filter(any -> shown.contains(ParOverlay.TRAPS))
            .map(route -> RouteTrace.of(hole, SharedScenes.of(hole), route.shots(), List.of()))
            .toList(),
        shown.contains(ParOverlay.TRAPS)
            ? report.traps().stream()
                .flatMap(spot -> TrapRegionFinder.around(hole.toTiles(spot), hole.map()).stream())
                .distinct()
                .toList()
            : List.of());
  }

  private static RouteTrace trackOf(Hole hole, List<PlayerReport.Intent> route) {
    return RouteTrace.of(
        hole,
        SharedScenes.of(hole),
        route.stream().map(PlayerReport.Intent::shot).toList(),
        route.stream().flatMap(intent -> intent.scatter().stream()).toList());
  }
}
