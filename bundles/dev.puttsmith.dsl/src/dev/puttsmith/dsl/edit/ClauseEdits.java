package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.HintClause;
import dev.puttsmith.model.golf.HolesClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MirrorsClause;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.PhysicsClause;
import dev.puttsmith.model.golf.RoleClause;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.model.golf.StandardsClause;
import dev.puttsmith.model.golf.TagsClause;
import dev.puttsmith.model.golf.ThemeClause;
import dev.puttsmith.model.golf.TileClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.TurnsClause;
import dev.puttsmith.model.golf.WeightClause;
import java.util.List;

/** Puts new clauses where a designer would have written them. */
public final class ClauseEdits {
  private static final List<Class<? extends Clause>> USUAL_ORDER =
      List.of(
          HolesClause.class,
          RoleClause.class,
          TagsClause.class,
          WeightClause.class,
          TurnsClause.class,
          MirrorsClause.class,
          ClearClause.class,
          ParClause.class,
          HintClause.class,
          PhysicsClause.class,
          TileClause.class,
          ThemeClause.class,
          AllowClause.class,
          MapClause.class,
          SlopeClause.class,
          LaneClause.class,
          DeviceClause.class,
          FeatureClause.class,
          StandardsClause.class,
          SiteClause.class,
          SolutionClause.class);

  private ClauseEdits() {}

  /** Adds a clause after the last one that usually comes before it. */
  public static TextRewrite add(
      TextRewrite rewrite, TitledDeclaration block, Class<? extends Clause> kind, String text) {
    List<Class<? extends Clause>> earlier = USUAL_ORDER.subList(0, USUAL_ORDER.indexOf(kind) + 1);
    Span anchor = TextRewrite.opening(block);
    for (Clause clause : block.getClauses()) {
      boolean ofDevice =
          clause instanceof AllowClause allow && AllowClauses.deviceOf(allow).isPresent();
      if (!ofDevice && earlier.stream().anyMatch(each -> each.isInstance(clause))) {
        anchor = withAllowances(clause);
      }
    }
    return rewrite.addAfter(anchor, rewrite.indentIn(block, NodeSpans.itemsOf(block)), text);
  }

  /** Removes a device with the {@code allow} clauses that are about it. */
  public static TextRewrite removeDevice(TextRewrite rewrite, DeviceClause device) {
    List<AllowClause> allowances = AllowClauses.after(device);
    Span whole = withAllowances(device);
    if (!whole.of(GolfResource.of(device).text()).contains("/")) {
      return rewrite.remove(whole);
    }
    allowances.forEach(rewrite::remove);
    return rewrite.remove(device);
  }

  /** A clause and the {@code allow} clauses that follow it on its line. */
  public static Span withAllowances(Clause clause) {
    List<AllowClause> allowances = AllowClauses.after(clause);
    Clause last = allowances.isEmpty() ? clause : allowances.get(allowances.size() - 1);
    return Span.between(NodeSpans.span(clause).offset(), NodeSpans.span(last).end());
  }
}
