package dev.puttsmith.exchange.report;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.ShotRoute;
import java.util.List;

/** One hole on the page: its plans, its players' figures and its findings. */
final class ParPageHoleSection {
  private final CheckedHole checked;
  private final ParReport report;
  private final ParPagePlan plan;
  private final ParPagePlanLayers layers;

  ParPageHoleSection(CheckedHole checked) {
    this.checked = checked;
    report = checked.report();
    PhysicsScene scene = checked.hole().scene();
    plan = new ParPagePlan(checked.hole(), scene);
    layers = new ParPagePlanLayers(plan.marks(), scene);
  }

  static String anchor(int index) {
    return "hole-" + (index + 1);
  }

  MarkupElement at(int index, List<String> players) {
    Hole hole = checked.hole();
    MarkupElement heading =
        new MarkupElement("h2")
            .add(new MarkupElement("span", "order").text(Integer.toString(index + 1)))
            .text(hole.title())
            .add(new MarkupElement("small").text(ParReportText.verdict(report)));
    MarkupElement section = new MarkupElement("section").set("id", anchor(index)).add(heading);
    if (!hole.hint().isEmpty()) {
      section.add(new MarkupElement("p", "hint").text(hole.hint()));
    }
    MarkupElement plans = new MarkupElement("div", "plans").add(bestRoute());
    report
        .of(Player.REGULAR)
        .ifPresent(regular -> plans.add(regularRoute(regular), heat(regular.heat())));
    MarkupElement facts = new MarkupElement("div", "facts");
    if (!report.players().isEmpty()) {
      facts.add(table(players));
    }
    ParReportText.withoutScore(report)
        .forEach(line -> facts.add(new MarkupElement("p").text(line)));
    return section.add(new MarkupElement("div", "hole").add(plans, facts.add(remarks())));
  }

  private MarkupElement bestRoute() {
    String caption =
        report
            .best()
            .map(
                best ->
                    "Best route: "
                        + best.strokes()
                        + (best.strokes() == 1 ? " stroke" : " strokes"))
            .orElse("No route found");
    MarkupElement route =
        layers.route("best", report.best().map(ShotRoute::shots).orElse(List.of()));
    MarkupElement key =
        new MarkupElement("figcaption")
            .text(caption + (report.traps().isEmpty() ? "" : "; × marks a trap"));
    return new MarkupElement("figure")
        .add(plan.with(caption, layers.traps(report.traps()), route), key);
  }

  private MarkupElement regularRoute(PlayerReport regular) {
    String caption = "Regular route and scatter";
    MarkupElement route =
        layers.route("regular", regular.route().stream().map(PlayerReport.Intent::shot).toList());
    return new MarkupElement("figure")
        .add(
            plan.with(caption, layers.scatter(regular.route()), route),
            new MarkupElement("figcaption").text(caption));
  }

  private MarkupElement heat(HeatMap heat) {
    ParPagePlanLayers.Range range = ParPagePlanLayers.Range.of(heat);
    MarkupElement scale =
        new MarkupElement("span", "scale").text(ParReportText.strokes(range.least()) + " ");
    ParPagePlanLayers.HEAT.forEach(colour -> scale.add(new MarkupElement("i").coloured(colour)));
    scale.text(" " + ParReportText.strokes(range.greatest()) + "+");
    String caption = "Strokes to go";
    return new MarkupElement("figure")
        .add(
            plan.with(caption, layers.heat(heat), new MarkupElement("g")),
            new MarkupElement("figcaption").text(caption).add(scale));
  }

  private MarkupElement table(List<String> players) {
    MarkupElement table =
        new MarkupElement("table")
            .add(
                ParPage.row(
                    "th", List.of("Player", "Expected", "Played", "Ace", "Water", "Scores")));
    for (PlayerReport player : report.players()) {
      String name = player.player().name();
      MarkupElement histogram =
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
                  new MarkupElement("td")
                      .add(histogram.coloured(PlayerColours.of(name, players)))));
    }
    return table;
  }

  private MarkupElement remarks() {
    MarkupElement list = new MarkupElement("ul", "remarks");
    for (CheckedHole.Remark remark : checked.remarks()) {
      String severity = remark.severity().word();
      list.add(
          new MarkupElement("li")
              .add(new MarkupElement("b", severity).text(severity))
              .text(" " + remark.message() + " ")
              .add(new MarkupElement("code").text(remark.code())));
    }
    return list;
  }
}
