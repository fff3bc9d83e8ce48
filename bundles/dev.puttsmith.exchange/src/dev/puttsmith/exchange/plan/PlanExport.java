package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.ExportFileNames;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.util.List;

/** Writes a site plan, a sheet for each hole, a scorecard and the quantities. */
public final class PlanExport implements ExportFormat {
  @Override
  public String id() {
    return "plan";
  }

  @Override
  public String description() {
    return "Drawings to scale, a scorecard and quantities";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    Course course = game.course();
    if (course.holes().isEmpty()) {
      throw new IOException("There are no holes to draw; keep some with 'puttsmith generate'");
    }
    List<HoleMeasurements> holes = HoleMeasurements.allOf(course);
    SitePlanSheet site = new SitePlanSheet(course, holes);
    ExportFiles exportFiles = new ExportFiles().with("site.svg", site.svg());
    ExportFileNames names = new ExportFileNames();
    for (HoleMeasurements hole : holes) {
      exportFiles.with(
          "holes/" + names.from(hole.number() + "-" + hole.hole().name()) + ".svg",
          new HoleSheet(course, hole).svg());
    }
    return exportFiles
        .with("scorecard.svg", PrintedScorecard.of(course, holes))
        .with("quantities.csv", QuantitiesCsv.ofHoles(holes))
        .with("features.csv", QuantitiesCsv.ofFeatures(site.features()));
  }
}
