package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.WordChoice;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;

/** A feature with a style, a text or a number of points that its kind does not take. */
final class BadFeatureRule implements ValidationRule<TitledDeclaration> {
  @Override
  public void check(
      TitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (FeatureClause feature :
        ClauseFinder.all(ClauseFinder.nested(block), FeatureClause.class)) {
      Feature.Kind kind = WordChoice.FEATURE.find(feature.getWord()).orElseThrow();
      if (feature.getStyle() != null) {
        checkStyle(feature, kind, findings);
      }
      if (feature.getText() != null && !kind.hasText()) {
        remove(
            feature, GolfPackage.Literals.FEATURE_CLAUSE__TEXT, "Only a sign has a text", findings);
      }
      checkPoints(feature, kind, findings);
    }
  }

  private static void checkStyle(
      FeatureClause feature, Feature.Kind kind, FaultCollector findings) {
    EAttribute style = GolfPackage.Literals.FEATURE_CLAUSE__STYLE;
    if (kind.styles().isEmpty()) {
      remove(feature, style, "'" + kind.keyword() + "' has no styles", findings);
    } else {
      UnknownWordRule.check(
          WordChoice.styleOf(kind), feature.getStyle(), NodeSpans.span(feature, style), findings);
    }
  }

  private static void checkPoints(
      FeatureClause feature, Feature.Kind kind, FaultCollector findings) {
    List<Position> points = feature.getPoints();
    if (points.size() < kind.leastPoints()) {
      findings.add(
          ProblemCode.BAD_FEATURE,
          NodeSpans.span(points.get(0)),
          "'%s' needs at least %s points, with commas between them"
              .formatted(kind.keyword(), kind.leastPoints()));
    } else if (points.size() > kind.mostPoints()) {
      findings.add(
          ProblemCode.BAD_FEATURE,
          NodeSpans.span(points.get(kind.mostPoints())),
          "'%s' takes at most %s points, not %s"
              .formatted(kind.keyword(), kind.mostPoints(), points.size()));
    }
  }

  private static void remove(
      FeatureClause feature, EAttribute part, String message, FaultCollector findings) {
    Span span = NodeSpans.span(feature, part);
    findings
        .add(ProblemCode.BAD_FEATURE, span, message)
        .withFix("Remove it", TextRewrite.of(feature).remove(span));
  }
}
