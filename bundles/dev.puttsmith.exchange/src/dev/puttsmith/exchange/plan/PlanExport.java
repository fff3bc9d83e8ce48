package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.FileNames;
import dev.puttsmith.exchange.Parcel;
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
  public Parcel pack(Game game) throws IOException {
    Course course = game.course();
    if (course.holes().isEmpty()) {
      throw new IOException("There are no holes to draw; keep some with 'puttsmith generate'");
    }
    List<Survey> holes = Survey.allOf(course);
    SitePlan site = new SitePlan(course, holes);
    Parcel parcel = new Parcel().with("site.svg", site.svg());
    FileNames names = new FileNames();
    for (Survey hole : holes) {
      parcel.with(
          "holes/" + names.from(hole.number() + "-" + hole.hole().name()) + ".svg",
          new HoleSheet(course, hole).svg());
    }
    return parcel
        .with("scorecard.svg", Scorecard.of(course, holes))
        .with("quantities.csv", Quantities.ofHoles(holes))
        .with("features.csv", Quantities.ofFeatures(site.features()));
  }
}
