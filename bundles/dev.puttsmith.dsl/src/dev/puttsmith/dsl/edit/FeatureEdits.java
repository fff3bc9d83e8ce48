package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;

/** Changes, adds and removes the features of a hole or a site. */
final class FeatureEdits extends ClauseList<FeatureClause, Feature> {
  private final double metresPerUnit;
  private final Consumer<String> appending;

  FeatureEdits(Rewrite rewrite, double metresPerUnit, Consumer<String> appending) {
    super(rewrite);
    this.metresPerUnit = metresPerUnit;
    this.appending = appending;
  }

  static void apply(Rewrite rewrite, HoleDeclaration hole, Hole now, Hole wanted) {
    new FeatureEdits(
            rewrite,
            wanted.tileMetres(),
            text -> ClauseEdits.add(rewrite, hole, FeatureClause.class, text))
        .edit(
            Clauses.all(hole, FeatureClause.class),
            now.land().features(),
            wanted.land().features(),
            now.tileMetres() != wanted.tileMetres());
  }

  static String textOf(Feature feature) {
    return Stream.of(
                Choice.FEATURE.wordFor(feature.kind()),
                feature.style(),
                quoted(feature),
                "at",
                listed(feature.points()))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(" "))
        + NumberEdits.settings(feature.kind().dials(), feature.dials());
  }

  @Override
  String write(Feature feature) {
    return textOf(feature);
  }

  @Override
  void change(FeatureClause clause, Feature now, Feature wanted) {
    if (now.kind() != wanted.kind() || !setPoints(clause, now.points(), wanted.points())) {
      rewrite.replace(clause, textOf(wanted));
      return;
    }
    EAttribute style = GolfPackage.Literals.FEATURE_CLAUSE__STYLE;
    int head = Nodes.head(clause).end();
    if (!now.style().equals(wanted.style())) {
      rewrite.setWord(clause, style, wanted.style(), head);
    }
    if (!now.text().equals(wanted.text())) {
      rewrite.setWord(
          clause,
          GolfPackage.Literals.FEATURE_CLAUSE__TEXT,
          quoted(wanted),
          clause.eIsSet(style) ? Nodes.span(clause, style).end() : head);
    }
    NumberEdits.setDials(rewrite, clause, wanted.dials(), metresPerUnit);
  }

  @Override
  void append(String text) {
    appending.accept(text);
  }

  /** Changes nothing and says so if the points are not whole, or a comment would go with them. */
  private boolean setPoints(FeatureClause clause, List<Point> now, List<Point> wanted) {
    List<Position> written = clause.getPoints();
    if (written.isEmpty()) {
      return false;
    }
    Alignment alignment = Alignment.of(now, wanted);
    Span place = placeOf(alignment, written);
    if (place.of(GolfResource.of(clause).text()).contains("/")) {
      return false;
    }
    List<Position> kept = alignment.paired(written);
    List<Point> targets = alignment.paired(wanted);
    for (int i = 0; i < kept.size(); i++) {
      NumberEdits.set(rewrite, kept.get(i), targets.get(i), metresPerUnit);
    }
    String added = listed(alignment.unpaired(wanted));
    rewrite.replace(
        place, added.isEmpty() ? "" : alignment.head() == 0 ? added + ", " : ", " + added);
    return true;
  }

  /** The points that go, each with a comma; or else where new ones come. */
  private static Span placeOf(Alignment alignment, List<Position> written) {
    int next = written.size() - alignment.tail();
    return alignment.head() == 0
        ? Span.between(Nodes.span(written.get(0)).offset(), Nodes.span(written.get(next)).offset())
        : Span.between(
            Nodes.span(written.get(alignment.head() - 1)).end(),
            Nodes.span(written.get(next - 1)).end());
  }

  private static String quoted(Feature feature) {
    return feature.text().isEmpty() ? "" : Literals.quoted(feature.text());
  }

  private static String listed(List<Point> points) {
    return points.stream().map(NumberEdits::position).collect(Collectors.joining(", "));
  }
}
