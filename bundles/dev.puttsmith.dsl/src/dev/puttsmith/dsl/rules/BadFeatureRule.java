package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;

/** A feature with a style, a text or a number of points that its kind does not take. */
final class BadFeatureRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (MFeature feature : ModelQueries.within(block, MFeature.class)) {
      FeatureKind kind = WordChoice.FEATURE.kindOf(feature).orElseThrow();
      if (feature.getStyle() != null) {
        checkStyle(feature, kind, findings);
      }
      if (feature.getText() != null && !kind.hasText()) {
        remove(feature, MGolfPackage.Literals.FEATURE__TEXT, "Only a sign has a text", findings);
      }
      checkPoints(feature, kind, findings);
      if (block instanceof MHole && (kind == FeatureKind.BOUNDARY || kind == FeatureKind.SPOT)) {
        findings.add(
            ProblemCode.BAD_FEATURE,
            NodeSpans.head(feature),
            "'%s' describes the plot; move it into the course's site".formatted(kind.keyword()));
      }
    }
  }

  private static void checkStyle(MFeature feature, FeatureKind kind, FaultCollector findings) {
    EAttribute style = MGolfPackage.Literals.FEATURE__STYLE;
    if (kind.styles().isEmpty()) {
      remove(feature, style, "'" + kind.keyword() + "' has no styles", findings);
    } else {
      UnknownWordRule.check(
          WordChoice.styleOf(kind), feature.getStyle(), NodeSpans.span(feature, style), findings);
    }
  }

  private static void checkPoints(MFeature feature, FeatureKind kind, FaultCollector findings) {
    List<MPosition> points = feature.getPoints();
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
      MFeature feature, EAttribute part, String message, FaultCollector findings) {
    Span span = NodeSpans.span(feature, part);
    findings
        .add(ProblemCode.BAD_FEATURE, span, message)
        .withFix("Remove it", TextRewrite.of(feature).remove(span));
  }
}
