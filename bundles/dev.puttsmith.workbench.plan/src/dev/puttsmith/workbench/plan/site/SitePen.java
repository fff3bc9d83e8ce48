package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.SurveyDials;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.viewer.DistinctValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.gef.commands.Command;

/**
 * The tool that is in hand on the site, and the points that have been clicked with it so far.
 * Without one, clicks select.
 */
final class SitePen {
  /** What clicks are for. */
  sealed interface Tool {}

  record Drawing(FeatureKind kind) implements Tool {}

  /** Two clicks on the survey picture each. */
  enum Surveying implements Tool {
    SCALE,
    MOVE
  }

  private final SiteEditContext context;
  private final Consumer<Command> executor;
  private final DoubleFunction<OptionalDouble> trueDistance;
  private final IObservableValue<Optional<Tool>> tool = new DistinctValue<>(Optional.empty());
  private final List<Point> points = new ArrayList<>();

  /**
   * Makes an empty hand.
   *
   * @param trueDistance asks the user what a distance on the picture really is
   */
  SitePen(
      SiteEditContext context,
      Consumer<Command> executor,
      DoubleFunction<OptionalDouble> trueDistance) {
    this.context = context;
    this.executor = executor;
    this.trueDistance = trueDistance;
  }

  Optional<Tool> tool() {
    return tool.getValue();
  }

  void takeUp(Optional<Tool> next) {
    points.clear();
    tool.setValue(next);
    context.preview(Optional.empty());
    next.ifPresent(any -> context.select(Optional.empty()));
    context.showAdvice(next.map(SitePen::adviceOn).orElse(""));
  }

  /**
   * An outline ends with a click on its first point, and anything with a second click on its last.
   *
   * @param reach how near a click must be for that
   */
  void click(Point exact, boolean snap, double reach) {
    if (!context.editable()) {
      return;
    }
    Point place = placeOf(exact, snap);
    boolean again =
        !points.isEmpty()
            && (points.get(points.size() - 1).distanceTo(place) < reach
                || points.size() > 2
                    && points.get(0).distanceTo(place) < reach
                    && kind().filter(kind -> kind.form() == Feature.Form.AREA).isPresent());
    if (!again) {
      points.add(place);
    }
    if (again
        || points.size()
            >= kind()
                .map(kind -> kind.form() == Feature.Form.PLACES ? 1 : kind.mostPoints())
                .orElse(2)) {
      finish();
    } else {
      hover(exact, snap);
    }
  }

  /** Shows what a click here would make. */
  void hover(Point exact, boolean snap) {
    context
        .written()
        .filter(any -> context.editable())
        .ifPresent(
            site -> {
              Point place = placeOf(exact, snap);
              List<Point> line = Stream.concat(points.stream(), Stream.of(place)).toList();
              String note =
                  site.text(site.written(place))
                      + (points.isEmpty()
                          ? ""
                          : ", "
                              + site.units().text(points.get(points.size() - 1).distanceTo(place))
                              + " from the last point")
                      + "\n"
                      + adviceOn(tool().orElseThrow());
              // A boundary would take the lawn from under the pointer, so a fence stands in for it,
              // as for a measured line.
              context.preview(
                  Optional.of(
                      new SiteDraft(
                          "",
                          site.adding(
                              Feature.of(
                                  kind()
                                      .filter(kind -> kind != FeatureKind.BOUNDARY)
                                      .orElse(FeatureKind.FENCE),
                                  line)),
                          note)));
            });
  }

  void takeBackPoint() {
    if (!points.isEmpty()) {
      points.remove(points.size() - 1);
      context.preview(Optional.empty());
    }
    if (!points.isEmpty()) {
      hover(points.get(points.size() - 1), false);
    }
  }

  /**
   * Writes what has been clicked, if that is enough. A tool that sets things at places stays in
   * hand.
   */
  void finish() {
    if (!context.editable() || points.size() < kind().map(FeatureKind::leastPoints).orElse(2)) {
      return;
    }
    SiteArrangement site = context.written().orElseThrow();
    Tool used = tool().orElseThrow();
    List<Point> clicked = List.copyOf(points);
    boolean stays = kind().filter(kind -> kind.form() == Feature.Form.PLACES).isPresent();
    takeUp(Optional.of(used).filter(any -> stays));
    if (used instanceof Drawing drawing) {
      executor.accept(
          context.commandFor(
              new SiteDraft(
                  "Add " + drawing.kind.keyword(),
                  site.adding(newFeature(site, drawing.kind, clicked)),
                  "")));
      context.select(Optional.of(SiteItem.ofFeature(site.site().features().size())));
      context.revealSelection();
    } else {
      site.site()
          .survey()
          .flatMap(survey -> changed(survey, used, clicked.get(0), clicked.get(1)))
          .ifPresent(
              survey ->
                  executor.accept(
                      context.commandFor(
                          new SiteDraft(
                              used == Surveying.SCALE ? "Scale survey" : "Move survey",
                              site.with(survey),
                              ""))));
    }
  }

  /** A path is as wide as the standards ask. */
  private static Feature newFeature(SiteArrangement site, FeatureKind kind, List<Point> points) {
    Feature feature = Feature.of(kind, points);
    double least = site.course().standards().get(StandardsDials.MIN_PATH_WIDTH, 0);
    return (kind == FeatureKind.PATH || kind == FeatureKind.STEPS)
            && least > feature.get(Feature.WIDTH)
        ? feature.with(Feature.WIDTH, least)
        : feature;
  }

  private Optional<Survey> changed(Survey survey, Tool used, Point first, Point second) {
    Optional<Survey> changed =
        used == Surveying.MOVE
            ? Optional.of(
                new Survey(
                    survey.file(),
                    survey.at().plus(second.x() - first.x(), second.y() - first.y()),
                    survey.dials()))
            : trueDistance.apply(first.distanceTo(second)).stream()
                .mapToObj(distance -> survey.scaled(first, second, distance))
                .findFirst();
    return changed.map(
        it ->
            new Survey(
                it.file(),
                GestureNumbers.nearest(0.001, it.at()),
                it.dials()
                    .with(
                        SurveyDials.WIDTH,
                        GestureNumbers.within(
                            SurveyDials.WIDTH,
                            GestureNumbers.nearest(0.001, it.dials().get(SurveyDials.WIDTH))))));
  }

  private Point placeOf(Point exact, boolean snap) {
    return GestureNumbers.nearest(
        snap && kind().isPresent() ? context.written().orElseThrow().gridStep() : 0.001, exact);
  }

  private Optional<FeatureKind> kind() {
    return tool().filter(Drawing.class::isInstance).map(held -> ((Drawing) held).kind);
  }

  private static String adviceOn(Tool held) {
    if (held instanceof Drawing drawing) {
      return drawing.kind.label()
          + (drawing.kind.form() == Feature.Form.PLACES
              ? ": click where it stands. Esc ends"
              : ": click its points. Enter or a double click ends, Backspace takes one back");
    }
    return held == Surveying.SCALE
        ? "Click two points of the picture whose distance you know"
        : "Click a point of the picture, and then where it belongs";
  }
}
