package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.model.golf.MPathDevice;
import dev.puttsmith.model.golf.MPathStep;
import java.util.List;

/** Changes the steps of a path, and leaves those at either end alone that stay as they are. */
public final class PathEdits {
  private PathEdits() {}

  public static void change(
      TextRewrite rewrite, MPathDevice clause, ShapePath wanted, double tileMetres) {
    List<MPathStep> written = clause.getSteps();
    List<ShapePath.Step> steps = wanted.steps();
    List<ShapePath.Step> now = DeviceTranslator.pathOf(clause, tileMetres).steps();
    int same = 0;
    while (same < Math.min(now.size(), steps.size())
        && now.get(now.size() - 1 - same).equals(steps.get(steps.size() - 1 - same))) {
      same++;
    }
    int paired = Math.min(now.size(), steps.size()) - same;
    for (int i = 0; i < paired; i++) {
      change(rewrite, written.get(i), steps.get(i), tileMetres);
    }
    written.subList(paired, now.size() - same).forEach(rewrite::remove);
    int end = NodeSpans.span(paired == 0 ? clause.getAt() : written.get(paired - 1)).end();
    steps
        .subList(paired, steps.size() - same)
        .forEach(step -> rewrite.insert(end, DeviceClauseWriter.stepOf(step)));
  }

  private static void change(
      TextRewrite rewrite, MPathStep written, ShapePath.Step wanted, double tileMetres) {
    if (written.getVia() != null && wanted.via().isPresent()) {
      NumberEdits.set(rewrite, written.getVia(), wanted.via().get(), tileMetres);
    } else if (written.getVia() != null) {
      rewrite.remove(
          Span.between(NodeSpans.span(written).offset(), NodeSpans.span(written.getVia()).end()));
    } else {
      wanted
          .via()
          .ifPresent(
              via ->
                  rewrite.insert(
                      NodeSpans.span(written).offset(), "via " + NumberEdits.position(via) + " "));
    }
    NumberEdits.set(rewrite, written.getTo(), wanted.to(), tileMetres);
  }
}
