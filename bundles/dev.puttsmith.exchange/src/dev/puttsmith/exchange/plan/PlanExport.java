package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.ExportFileNames;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a builder's package: the sheets as SVG and as one PDF, the site as DXF, and the
 * quantities.
 */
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
    CourseWorks works = CourseWorks.of(course);
    List<DrawingSheet> drawn = new ArrayList<>(List.of(new SitePlanSheet(works).draw()));
    List<SettingOutPoint> pegs = new ArrayList<>();
    ExportFileNames names = new ExportFileNames();
    for (HoleMeasurements hole : works.holes()) {
      String file = "holes/" + names.from(hole.number() + "-" + hole.hole().name());
      List<SettingOutPoint> points = SettingOutPoint.allOf(hole, works.measures());
      drawn.add(new HoleSheet(works, hole).draw(file));
      drawn.addAll(new SettingOutSheets(works, hole, points).draw(file + "-setting-out"));
      pegs.addAll(works.placed().stream().anyMatch(placed -> placed == hole) ? points : List.of());
    }
    List<BillItem> bill = BillItem.allOf(works);
    drawn.add(BillSheet.draw(works, bill));
    List<Sheet> sheets = new ArrayList<>();
    drawn.forEach(sheet -> sheets.add(sheet.finished(sheets.size() + 1, drawn.size())));
    sheets.add(PrintedScorecard.of(works));
    ExportFiles files = new ExportFiles();
    PdfWriter.write("drawings.pdf", course.title(), sheets, files);
    files.with("site.dxf", SiteDxf.of(works, pegs));
    sheets.forEach(sheet -> files.with(sheet.file() + ".svg", sheet.svg()));
    QuantitiesCsv csv = new QuantitiesCsv(works);
    return files
        .with("quantities.csv", csv.ofHoles())
        .with("features.csv", csv.ofFeatures())
        .with("bill.csv", csv.of(bill))
        .with("setting-out.csv", csv.ofPoints(pegs.stream()));
  }
}
