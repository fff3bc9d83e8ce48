package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.edit.PathEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.model.golf.MPlacement;
import java.util.List;

/** A preset or an entity that is placed with other points than its shape has. */
final class PlacementShapeRule implements DeviceRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (DeclaredDevice written : map.soundDevices(findings)) {
      if (written.clause() instanceof MPlacement placed) {
        ShapePath meant =
            written.device() instanceof Entity entity
                ? entity.path()
                : ShapePath.through(List.of(written.device().at()));
        if (!meant.equals(DeviceTranslator.pathOf(placed, map.hole().tileMetres()))) {
          report(
              placed,
              written.device() instanceof Entity entity
                  ? entity.kind().shape()
                  : EntityKind.Shape.POINT,
              meant,
              findings);
        } else if (written.device() instanceof Entity && placed.getArt() != null) {
          findings
              .add(
                  ProblemCode.UNKNOWN_DIAL,
                  NodeSpans.head(placed.getArt()),
                  "All entities of a kind look alike; name this where %s is declared"
                      .formatted(placed.getKind().getName()))
              .withFix("Remove it", TextRewrite.of(placed).remove(placed.getArt()));
        }
      }
    }
  }

  private static void report(
      MPlacement placed, EntityKind.Shape shape, ShapePath meant, FaultCollector findings) {
    String takes =
        switch (shape) {
          case POINT -> "stands at one place";
          case CIRCLE -> "is a circle, and takes one place and a radius";
          case RECTANGLE -> "is a rectangle, and goes from one corner 'to' another";
          case PATH -> "is a path, and goes 'to' at least one more place";
        };
    TextRewrite mended = TextRewrite.of(placed);
    PathEdits.change(mended, placed, meant, 1);
    findings
        .add(
            ProblemCode.WRONG_SHAPE,
            NodeSpans.span(
                placed.getSteps().isEmpty()
                    ? placed.getAt()
                    : placed.getSteps().get(placed.getSteps().size() - 1)),
            placed.getKind().getName() + " " + takes)
        .withFix("Give it that shape", mended);
  }
}
