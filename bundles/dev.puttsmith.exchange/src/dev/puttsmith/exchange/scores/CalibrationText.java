package dev.puttsmith.exchange.scores;

import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.solver.calibration.Calibration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** A calibration in words, the same wherever it is shown. */
public final class CalibrationText {
  private CalibrationText() {}

  /** A row of headings, and one for each hole. */
  public static List<List<String>> table(Calibration calibration) {
    return Stream.concat(
            Stream.of(List.of("Hole", "Rounds", "People", "Fitted", "Left out")),
            calibration.rows().stream().map(CalibrationText::cellsOf))
        .toList();
  }

  /** How far the player can be trusted. */
  public static String verdict(Calibration calibration) {
    OptionalDouble error = calibration.leftOutError();
    return (error.isPresent()
            ? "On a hole that is left out of the fit, the player is off by "
                + ParReportText.strokes(error.getAsDouble())
                + " strokes in the mean."
            : "With scores on one hole, none can be left out to test the player.")
        + (calibration.atLimit()
            ? " These scores lie beyond those of any player that can be fitted."
            : "");
  }

  private static List<String> cellsOf(Calibration.Row row) {
    return List.of(
        row.people().hole().name(),
        String.valueOf(row.people().rounds()),
        ParReportText.strokes(row.people().strokes()),
        ParReportText.strokes(row.fitted()),
        row.leftOut().isPresent() ? ParReportText.strokes(row.leftOut().getAsDouble()) : "-");
  }
}
