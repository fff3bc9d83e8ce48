package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** A hole or a site beyond the {@link SizeLimits}. */
final class OversizedHoleRule implements ValidationRule<MappedDeclaration> {
  @Override
  public void check(
      MappedDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    Hole hole = validationContext.played(declaration);
    TileMap map = hole.map();
    if (Math.max(map.width(), map.height()) > SizeLimits.MAP_SIDE) {
      findings.add(
          ProblemCode.TOO_LARGE,
          NodeSpans.head(ClauseFinder.first(declaration, MapClause.class).orElseThrow()),
          "This map is %s by %s tiles; the limit is %3$s by %3$s"
              .formatted(map.width(), map.height(), SizeLimits.MAP_SIDE));
    }
    limit(
        ClauseFinder.all(declaration, DeviceClause.class), SizeLimits.DEVICES, "devices", findings);
    limit(ClauseFinder.shots(declaration), SizeLimits.SHOTS, "recorded shots", findings);
    limit(ClauseFinder.all(declaration, LaneClause.class), SizeLimits.LANES, "lanes", findings);
    limit(
        ClauseFinder.all(ClauseFinder.nested(declaration), SectionClause.class),
        SizeLimits.SECTIONS,
        "sections",
        findings);
    limit(ClauseFinder.all(declaration, SlopeClause.class), SizeLimits.SLOPES, "slopes", findings);
    checkFeatures(declaration, validationContext, findings);
  }

  static void checkFeatures(
      TitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    limit(
        ClauseFinder.all(ClauseFinder.nested(block), FeatureClause.class),
        SizeLimits.FEATURES,
        "features",
        findings);
  }

  private static void limit(
      List<? extends EObject> all, int most, String what, FaultCollector findings) {
    if (all.size() > most) {
      findings.add(
          ProblemCode.TOO_LARGE,
          NodeSpans.head(all.get(most)),
          "This %s has %s %s; the limit is %s"
              .formatted(
                  NodeSpans.kind(EcoreUtil2.getContainerOfType(all.get(0), Declaration.class)),
                  all.size(),
                  what,
                  most));
    }
  }
}
