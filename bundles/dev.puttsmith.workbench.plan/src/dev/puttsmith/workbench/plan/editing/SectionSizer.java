package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.game.lanes.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Sizes a new section for its place. The default figures suit a real ball in a lane of the default
 * width; in a wider lane a bend would be too tight, and a larger ball would not get through a loop.
 */
final class SectionSizer {
  private static final double GROWTH = 1.25;
  private static final int GROWTH_STEPS = 12;

  private SectionSizer() {}

  /**
   * The first that gives the fewest errors: the section as it is, in proportion to the lane, or
   * ever larger, and each of them to either side.
   *
   * @param width of the lane where it starts
   * @param laying gives the hole with a section in that place
   */
  static Section fitted(
      Section section, double width, Function<Section, Hole> laying, Hole before) {
    long allowed = errorsOf(before);
    List<Section> sizes = new ArrayList<>(List.of(section));
    for (int step = 0; step <= GROWTH_STEPS; step++) {
      sizes.add(scaled(section, width / LaneDials.WIDTH.standard() * Math.pow(GROWTH, step)));
    }
    Section best = section;
    long fewest = Long.MAX_VALUE;
    for (Section each :
        sizes.stream().flatMap(size -> Stream.of(size, size.mirrored())).distinct().toList()) {
      long errors = errorsOf(laying.apply(each));
      if (errors <= allowed) {
        return each;
      }
      if (errors < fewest) {
        best = each;
        fewest = errors;
      }
    }
    return best;
  }

  private static Section scaled(Section section, double factor) {
    Section scaled = section;
    for (Dial dial : section.kind().dials()) {
      if (dial.kind() == Dial.Kind.LENGTH
          && dial.standard() != 0
          && !dial.equals(Section.WIDTH)
          && !dial.keyword().equals(Section.RAIL.keyword())) {
        scaled =
            scaled.with(
                dial,
                GestureNumbers.within(
                    dial, GestureNumbers.nearest(PlanPointer.FINE, factor * dial.standard())));
      }
    }
    return scaled;
  }

  private static long errorsOf(Hole hole) {
    return LaneFault.of(hole).stream()
        .filter(fault -> fault.kind().severity() == Severity.ERROR)
        .count();
  }
}
