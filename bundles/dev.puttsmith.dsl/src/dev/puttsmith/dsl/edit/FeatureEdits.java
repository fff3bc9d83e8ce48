package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;

/** Changes, adds and removes the features of a hole or a site. */
final class FeatureEdits extends ClauseListEdits<MFeature, Feature> {
  private final double metresPerUnit;
  private final Consumer<String> appending;

  FeatureEdits(TextRewrite rewrite, double metresPerUnit, Consumer<String> appending) {
    super(rewrite);
    this.metresPerUnit = metresPerUnit;
    this.appending = appending;
  }

  static void apply(TextRewrite rewrite, MHole hole, Hole now, Hole wanted) {
    new FeatureEdits(
            rewrite,
            wanted.tileMetres(),
            text -> ClauseEdits.add(rewrite, hole, MGolfPackage.Literals.HOLE__FEATURES, text))
        .edit(
            hole.getFeatures(),
            now.land().features(),
            wanted.land().features(),
            now.tileMetres() != wanted.tileMetres());
  }

  static String textOf(Feature feature) {
    return textOf(feature, MeasureSystem.METRES);
  }

  static String textOf(Feature feature, MeasureSystem units) {
    return Stream.of(
                WordChoice.FEATURE.wordFor(feature.kind()),
                feature.style(),
                quoted(feature),
                "at",
                listed(feature.points(), units))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(" "))
        + NumberEdits.settings(feature.kind().dials(), feature.dials(), units);
  }

  @Override
  String write(Feature feature) {
    return textOf(feature, rewrite.units());
  }

  @Override
  void change(MFeature clause, Feature now, Feature wanted) {
    if (now.kind() != wanted.kind() || !setPoints(clause, now.points(), wanted.points())) {
      rewrite.replace(clause, write(wanted));
      return;
    }
    EAttribute style = MGolfPackage.Literals.FEATURE__STYLE;
    int head = NodeSpans.head(clause).end();
    if (!now.style().equals(wanted.style())) {
      rewrite.setWord(clause, style, wanted.style(), head);
    }
    if (!now.text().equals(wanted.text())) {
      rewrite.setWord(
          clause,
          MGolfPackage.Literals.FEATURE__TEXT,
          quoted(wanted),
          clause.eIsSet(style) ? NodeSpans.span(clause, style).end() : head);
    }
    NumberEdits.setDials(rewrite, clause, wanted.dials(), metresPerUnit);
  }

  @Override
  void append(String text) {
    appending.accept(text);
  }

  /** Changes nothing and says so if the points are not whole, or a comment would go with them. */
  private boolean setPoints(MFeature clause, List<Point> now, List<Point> wanted) {
    List<MPosition> written = clause.getPoints();
    if (written.isEmpty()) {
      return false;
    }
    ListDiff diff = ListDiff.of(now, wanted);
    Span place = placeOf(diff, written);
    if (place.of(GolfResource.of(clause).text()).contains("/")) {
      return false;
    }
    List<MPosition> kept = diff.paired(written);
    List<Point> targets = diff.paired(wanted);
    for (int i = 0; i < kept.size(); i++) {
      NumberEdits.set(rewrite, kept.get(i), targets.get(i), metresPerUnit);
    }
    String added = listed(diff.unpaired(wanted), rewrite.units());
    rewrite.replace(place, added.isEmpty() ? "" : diff.head() == 0 ? added + ", " : ", " + added);
    return true;
  }

  /** The points that go, each with a comma; or else where new ones come. */
  private static Span placeOf(ListDiff diff, List<MPosition> written) {
    int next = written.size() - diff.tail();
    return diff.head() == 0
        ? Span.between(
            NodeSpans.span(written.get(0)).offset(), NodeSpans.span(written.get(next)).offset())
        : Span.between(
            NodeSpans.span(written.get(diff.head() - 1)).end(),
            NodeSpans.span(written.get(next - 1)).end());
  }

  private static String quoted(Feature feature) {
    return feature.text().isEmpty() ? "" : LiteralSyntax.quoted(feature.text());
  }

  private static String listed(List<Point> points, MeasureSystem units) {
    return points.stream()
        .map(point -> NumberEdits.position(point, units))
        .collect(Collectors.joining(", "));
  }
}
