package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;

/**
 * A lane from the side, along its putting line.
 *
 * @param lane its number in the hole
 */
record LaneElevation(int lane, LaidLane laid, OptionalInt chosen) {
  /** That of the chosen lane, or else of the first; empty when there is nothing to show. */
  static Optional<LaneElevation> of(Hole hole, Optional<LandElement> landmark) {
    List<Lane> lanes = hole.land().lanes();
    Optional<LandElement> on =
        landmark.filter(chosen -> chosen.onLane() && chosen.index() < lanes.size());
    int lane = on.map(LandElement::index).orElse(0);
    OptionalInt section =
        on.stream()
            .filter(chosen -> chosen.kind() == LandElement.Kind.SECTION)
            .mapToInt(LandElement::section)
            .findFirst();
    return lanes.stream()
        .skip(lane)
        .findFirst()
        .map(LaidLane::of)
        .filter(laid -> laid.length() > 0)
        .map(laid -> new LaneElevation(lane, laid, section));
  }

  /** The heights of its ground, and of the top of any loop. */
  DoubleSummaryStatistics heights() {
    return DoubleStream.concat(
            laid.line().stream().mapToDouble(LaneStation::height),
            laid.sections().stream()
                .flatMap(section -> section.hoop().stream())
                .mapToDouble(loopTrack -> loopTrack.trackAt(0.5).z()))
        .summaryStatistics();
  }

  /** The section that is so far along, or the nearest. */
  LandElement sectionAt(double along) {
    int before =
        (int) laid.sections().stream().filter(section -> section.end().along() < along).count();
    return LandElement.ofSection(lane, Math.min(before, laid.sections().size() - 1));
  }

  /** From end to end of a section, as "−5%"; of a raised green, that of its ramp. */
  static String gradeOf(LaidSection section) {
    double climb = section.end().height() - section.start().height();
    double run = section.length();
    if (section.kind() == SectionKind.GREEN && climb != 0) {
      run = section.ribbons().get(0).last().along() - section.start().along();
    }
    return signed(run > 0 ? Math.rint(1000 * climb / run) / 10 : 0) + "%";
  }

  /** The measures of the chosen section, or else of the lane. */
  String describe(String unit) {
    if (chosen.isPresent() && chosen.getAsInt() < laid.sections().size()) {
      LaidSection section = laid.sections().get(chosen.getAsInt());
      return section.kind().label()
          + measures(section.start(), section.end(), unit)
          + "  ·  "
          + gradeOf(section);
    }
    List<LaneStation> line = laid.line();
    String name = laid.lane().name().isEmpty() ? "Lane " + (lane + 1) : laid.lane().name();
    return name + measures(line.get(0), line.get(line.size() - 1), unit);
  }

  static String formatLength(double length) {
    return GestureNumbers.text(GestureNumbers.nearest(0.01, length)).replace('-', '−');
  }

  private static String measures(LaneStation from, LaneStation to, String unit) {
    double climb = GestureNumbers.nearest(0.01, to.height() - from.height());
    String way =
        climb == 0
            ? "level"
            : (climb < 0 ? "drops " : "rises ") + formatLength(Math.abs(climb)) + " " + unit;
    return "  ·  " + formatLength(to.along() - from.along()) + " " + unit + " long  ·  " + way;
  }

  private static String signed(double value) {
    return (value > 0 ? "+" : "") + formatLength(value);
  }
}
