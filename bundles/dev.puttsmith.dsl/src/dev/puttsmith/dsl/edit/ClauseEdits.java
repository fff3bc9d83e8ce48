package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHintClause;
import dev.puttsmith.model.golf.MHolesClause;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMirrorsClause;
import dev.puttsmith.model.golf.MParClause;
import dev.puttsmith.model.golf.MPhysicsClause;
import dev.puttsmith.model.golf.MRoleClause;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MSolution;
import dev.puttsmith.model.golf.MStandards;
import dev.puttsmith.model.golf.MTagsClause;
import dev.puttsmith.model.golf.MThemeClause;
import dev.puttsmith.model.golf.MTileClause;
import dev.puttsmith.model.golf.MTileMap;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.MTurnsClause;
import dev.puttsmith.model.golf.MWeightClause;
import java.util.List;

/** Puts new clauses where a designer would have written them. */
public final class ClauseEdits {
  private static final List<Class<? extends MClause>> USUAL_ORDER =
      List.of(
          MHolesClause.class,
          MRoleClause.class,
          MTagsClause.class,
          MWeightClause.class,
          MTurnsClause.class,
          MMirrorsClause.class,
          MClearArea.class,
          MParClause.class,
          MHintClause.class,
          MPhysicsClause.class,
          MTileClause.class,
          MThemeClause.class,
          MAllowance.class,
          MTileMap.class,
          MSlope.class,
          MLane.class,
          MDevice.class,
          MFeature.class,
          MStandards.class,
          MSite.class,
          MSolution.class);

  private ClauseEdits() {}

  /** Adds a clause after the last one that usually comes before it. */
  public static TextRewrite add(
      TextRewrite rewrite, MTitledDeclaration block, Class<? extends MClause> kind, String text) {
    List<Class<? extends MClause>> earlier = USUAL_ORDER.subList(0, USUAL_ORDER.indexOf(kind) + 1);
    Span anchor = TextRewrite.opening(block);
    for (MClause clause : block.getClauses()) {
      boolean ofDevice =
          clause instanceof MAllowance allow && AllowClauses.deviceOf(allow).isPresent();
      if (!ofDevice && earlier.stream().anyMatch(each -> each.isInstance(clause))) {
        anchor = withAllowances(clause);
      }
    }
    return rewrite.addAfter(anchor, rewrite.indentIn(block, NodeSpans.itemsOf(block)), text);
  }

  /** Removes a device with the {@code allow} clauses that are about it. */
  public static TextRewrite removeDevice(TextRewrite rewrite, MDevice device) {
    List<MAllowance> allowances = AllowClauses.after(device);
    Span whole = withAllowances(device);
    if (!whole.of(GolfResource.of(device).text()).contains("/")) {
      return rewrite.remove(whole);
    }
    allowances.forEach(rewrite::remove);
    return rewrite.remove(device);
  }

  /** A clause and the {@code allow} clauses that follow it on its line. */
  public static Span withAllowances(MClause clause) {
    List<MAllowance> allowances = AllowClauses.after(clause);
    MClause last = allowances.isEmpty() ? clause : allowances.get(allowances.size() - 1);
    return Span.between(NodeSpans.span(clause).offset(), NodeSpans.span(last).end());
  }
}
