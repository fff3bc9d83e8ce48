package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tee;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A tee or a cup that an area has put in water, in a block or off the course, or that was placed
 * there.
 */
final class UnplayableEndRule implements DeviceRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    Hole hole = map.hole();
    boolean mayBe =
        hole.devices().stream()
            .anyMatch(
                device ->
                    device instanceof Area
                        || device instanceof Tee
                        || device instanceof Cup
                        || device instanceof Door);
    if (!mayBe || findings.hasErrorIn(NodeSpans.span(map.declaration()))) {
      return;
    }
    HoleLayout layout = hole.unfinishedLayout();
    if (layout.facets().isEmpty()) {
      findings.add(
          ProblemCode.MISSING_CLAUSE,
          NodeSpans.name(map.declaration()),
          "Its areas leave no ground");
      return;
    }
    PhysicsScene scene = new PhysicsScene(hole.physics(), layout);
    for (Point tee : hole.tees()) {
      if (!scene.canPlayFrom(hole.toScene(tee))) {
        report(
            map, ProblemCode.TEE_BLOCKED, tee, "No ball can be played from the tee at ", findings);
      }
    }
    for (Point cup : hole.cups()) {
      if (!scene.inState(opened(scene)).onCourse(hole.toScene(cup))) {
        report(map, ProblemCode.CUP_BLOCKED, cup, "No ball can get to the cup at ", findings);
      }
    }
  }

  /** A cup may well wait under a door, or under a block that breaks. */
  private static String opened(PhysicsScene scene) {
    return scene.barriers().stream()
        .map(barrier -> String.valueOf(barrier.isShutAt(0) ? barrier.mostCount() : 0))
        .collect(Collectors.joining());
  }

  /** At the uppermost area there, or else at what is placed there. */
  private static void report(
      DeclaredMap map, ProblemCode code, Point place, String what, FaultCollector findings) {
    List<DeclaredDevice> there =
        map.devices().stream()
            .filter(
                written ->
                    written.device() instanceof Area area
                        ? area.blocks() && area.footprintOn(map.hole()).distanceTo(place) <= 0
                        : written.device().at().equals(place))
            .sorted(Comparator.comparing(written -> written.device() instanceof Area))
            .toList();
    if (there.isEmpty()) {
      findings.add(
          code,
          NodeSpans.name(map.declaration()),
          what + MessagePhrases.centimetres(place) + "; move what covers it");
      return;
    }
    DeclaredDevice culprit = there.get(there.size() - 1);
    String cause =
        culprit.device() instanceof Area
            ? ", since this area covers it"
            : "; move it to open ground";
    culprit.withRemoval(
        findings.add(
            code,
            NodeSpans.head(culprit.clause()),
            what + MessagePhrases.centimetres(place) + cause));
  }
}
