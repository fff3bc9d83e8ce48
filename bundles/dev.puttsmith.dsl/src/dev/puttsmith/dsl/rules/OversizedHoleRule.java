package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPathDevice;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** A hole or a site beyond the {@link SizeLimits}. */
final class OversizedHoleRule implements ValidationRule<MMappedDeclaration> {
  @Override
  public void check(
      MMappedDeclaration declaration,
      ValidationContext validationContext,
      FaultCollector findings) {
    Hole hole = validationContext.played(declaration);
    TileMap map = hole.map();
    if (Math.max(map.width(), map.height()) > SizeLimits.MAP_SIDE) {
      findings.add(
          ProblemCode.TOO_LARGE,
          NodeSpans.head(declaration.getMap()),
          "This map is %s by %s tiles; the limit is %3$s by %3$s"
              .formatted(map.width(), map.height(), SizeLimits.MAP_SIDE));
    }
    limit(declaration.getDevices(), HoleLimits.DEVICES, "devices", findings);
    limit(
        ModelQueries.all(declaration.getDevices(), MPathDevice.class).stream()
            .flatMap(path -> ModelQueries.within(path, MPosition.class).stream())
            .toList(),
        HoleLimits.PATH_POINTS,
        "points in its paths",
        findings);
    limit(ModelQueries.shots(declaration), SizeLimits.SHOTS, "recorded shots", findings);
    limit(ModelQueries.lanes(declaration), HoleLimits.LANES, "lanes", findings);
    limit(ModelQueries.sections(declaration), HoleLimits.SECTIONS, "sections", findings);
    limit(ModelQueries.within(declaration, MSlope.class), HoleLimits.SLOPES, "slopes", findings);
    checkFeatures(declaration, validationContext, findings);
  }

  static void checkFeatures(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    limit(ModelQueries.within(block, MFeature.class), SizeLimits.FEATURES, "features", findings);
  }

  private static void limit(
      List<? extends EObject> all, int most, String what, FaultCollector findings) {
    if (all.size() > most) {
      findings.add(
          ProblemCode.TOO_LARGE,
          NodeSpans.head(all.get(most)),
          "This %s has %s %s; the limit is %s"
              .formatted(
                  NodeSpans.kind(EcoreUtil2.getContainerOfType(all.get(0), MDeclaration.class)),
                  all.size(),
                  what,
                  most));
    }
  }
}
