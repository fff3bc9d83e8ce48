package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.Clauses;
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

/** A hole or a site beyond the {@link Limits}. */
final class OversizedHole implements Rule<MappedDeclaration> {
  @Override
  public void check(MappedDeclaration declaration, Surroundings surroundings, Findings findings) {
    Hole hole = surroundings.played(declaration);
    TileMap map = hole.map();
    if (Math.max(map.width(), map.height()) > Limits.MAP_SIDE) {
      findings.add(
          Code.TOO_LARGE,
          Nodes.head(Clauses.first(declaration, MapClause.class).orElseThrow()),
          "This map is %s by %s tiles; the limit is %3$s by %3$s"
              .formatted(map.width(), map.height(), Limits.MAP_SIDE));
    }
    limit(Clauses.all(declaration, DeviceClause.class), Limits.DEVICES, "devices", findings);
    limit(Clauses.shots(declaration), Limits.SHOTS, "recorded shots", findings);
    limit(Clauses.all(declaration, LaneClause.class), Limits.LANES, "lanes", findings);
    limit(
        Clauses.all(Clauses.nested(declaration), SectionClause.class),
        Limits.SECTIONS,
        "sections",
        findings);
    limit(Clauses.all(declaration, SlopeClause.class), Limits.SLOPES, "slopes", findings);
    checkFeatures(declaration, surroundings, findings);
  }

  static void checkFeatures(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    limit(
        Clauses.all(Clauses.nested(block), FeatureClause.class),
        Limits.FEATURES,
        "features",
        findings);
  }

  private static void limit(List<? extends EObject> all, int most, String what, Findings findings) {
    if (all.size() > most) {
      findings.add(
          Code.TOO_LARGE,
          Nodes.head(all.get(most)),
          "This %s has %s %s; the limit is %s"
              .formatted(
                  Nodes.kind(EcoreUtil2.getContainerOfType(all.get(0), Declaration.class)),
                  all.size(),
                  what,
                  most));
    }
  }
}
