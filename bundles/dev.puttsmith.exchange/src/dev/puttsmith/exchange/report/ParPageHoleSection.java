package dev.puttsmith.exchange.report;

import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Hole;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;
import java.util.List;

/** One hole on the page: its plans, its players' figures and its findings. */
final class ParPageHoleSection {
  private final CheckedHole checked;
  private final int index;
  private final ParReport report;
  private final ParPagePlan plan;
  private final ParPagePlanLayers layers;

  ParPageHoleSection(CheckedHole checked, int index) {
    this.index = index;
    this.checked = checked;
    report = checked.report();

    plan = new ParPagePlan(checked.hole(), anchor(index));
    layers = new ParPagePlanLayers(plan, checked.hole().scene());
  }

  static String anchor(int index) {
    return "hole-" + (index + 1);
  }

  XmlElement among(List<String> players) {
    Hole hole = checked.hole();
    XmlElement heading =
        new XmlElement("h2")
            .add(new XmlElement("span", "order").text(Integer.toString(index + 1)))
            .text(hole.title())
            .add(new XmlElement("small").text(ParReportText.verdict(report)));
    XmlElement section = new XmlElement("section").set("id", anchor(index)).add(heading);
    if (!hole.hint().isEmpty()) {
      section.add(new XmlElement("p", "hint").text(hole.hint()));
    }
    XmlElement plans = new XmlElement("div", "plans").add(bestRoute());
    report
        .ofAudience()
        .ifPresent(regular -> plans.add(regularRoute(regular), heat(regular.heat())));
    XmlElement facts = new XmlElement("div", "facts");
    if (!report.players().isEmpty()) {
      facts.add(table(players));
    }
    ParReportText.withoutScore(report).forEach(line -> facts.add(new XmlElement("p").text(line)));
    if (report.aces().tried() > 0) {
      facts.add(new XmlElement("p").text("Aces: " + ParReportText.aces(report.aces())));
    }
    return section.add(new XmlElement("div", "hole").add(plans, facts.add(remarks())));
  }

  private XmlElement bestRoute() {
    String caption =
        report
            .best()
            .map(
                best ->
                    "Best route: "
                        + best.strokes()
                        + (best.strokes() == 1 ? " stroke" : " strokes"))
            .orElse("No route found");
    XmlElement route = layers.route("best", report.best().map(ShotRoute::shots).orElse(List.of()));
    XmlElement key =
        new XmlElement("figcaption")
            .text(caption + (report.traps().isEmpty() ? "" : "; × marks a trap"));
    return new XmlElement("figure")
        .add(plan.with(caption, layers.traps(report.traps()), route), key);
  }

  private XmlElement regularRoute(PlayerReport regular) {
    String caption = "Most forgiving route, and scatter";
    XmlElement route =
        layers.route("regular", regular.route().stream().map(PlayerReport.Intent::shot).toList());
    return new XmlElement("figure")
        .add(
            plan.with(caption, layers.scatter(regular.route()), route),
            new XmlElement("figcaption").text(caption));
  }

  private XmlElement heat(HeatMap heat) {
    ParPagePlanLayers.Range range = ParPagePlanLayers.Range.of(heat);
    XmlElement scale =
        new XmlElement("span", "scale").text(ParReportText.strokes(range.least()) + " ");
    ParPagePlanLayers.HEAT.forEach(
        colour -> scale.add(new XmlElement("i").set("style", SvgElements.currentColour(colour))));
    scale.text(" " + ParReportText.strokes(range.greatest()) + "+");
    String caption = "Strokes to go";
    return new XmlElement("figure")
        .add(
            plan.with(caption, layers.heat(heat), new XmlElement("g")),
            new XmlElement("figcaption").text(caption).add(scale));
  }

  private XmlElement table(List<String> players) {
    XmlElement table =
        new XmlElement("table")
            .add(
                ParPage.row(
                    "th", List.of("Player", "Expected", "Played", "Ace", "Water", "Scores")));
    for (PlayerReport player : report.players()) {
      String name = player.player().name();
      XmlElement histogram =
          ParPageCharts.histogram(Histogram.of(player, Histogram.columnsFor(report)), report.par());
      List<String> cells =
          List.of(
              name,
              ParReportText.strokes(player.expected()),
              ParReportText.played(player),
              ParReportText.percent(player.aceChance()),
              ParReportText.percent(player.waterChance()));
      table.add(
          ParPage.row("td", cells)
              .add(
                  new XmlElement("td")
                      .add(
                          histogram.set(
                              "style",
                              SvgElements.currentColour(PlayerColours.of(name, players))))));
    }
    return table;
  }

  private XmlElement remarks() {
    XmlElement list = new XmlElement("ul", "remarks");
    for (CheckedHole.Remark remark : checked.remarks()) {
      String severity = remark.severity().word();
      list.add(
          new XmlElement("li")
              .add(new XmlElement("b", severity).text(severity))
              .text(" " + remark.message() + " ")
              .add(new XmlElement("code").text(remark.code())));
    }
    return list;
  }
}
