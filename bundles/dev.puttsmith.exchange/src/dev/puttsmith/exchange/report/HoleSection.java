package dev.puttsmith.exchange.report;

import dev.puttsmith.exchange.svg.Tag;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.Route;
import java.util.List;

/** One hole on the page: its plans, its players' figures and its findings. */
final class HoleSection {
  private final CheckedHole checked;
  private final ParReport report;
  private final PlanPicture plan;
  private final PlanLayers layers;

  HoleSection(CheckedHole checked) {
    this.checked = checked;
    report = checked.report();
    Scene scene = checked.hole().scene();
    plan = new PlanPicture(checked.hole(), scene);
    layers = new PlanLayers(plan.marks(), scene);
  }

  static String anchor(int index) {
    return "hole-" + (index + 1);
  }

  Tag at(int index, List<String> players) {
    Hole hole = checked.hole();
    Tag heading =
        new Tag("h2")
            .add(new Tag("span", "order").text(Integer.toString(index + 1)))
            .text(hole.title())
            .add(new Tag("small").text(Figures.verdict(report)));
    Tag section = new Tag("section").set("id", anchor(index)).add(heading);
    if (!hole.hint().isEmpty()) {
      section.add(new Tag("p", "hint").text(hole.hint()));
    }
    Tag plans = new Tag("div", "plans").add(bestRoute());
    report
        .of(Player.REGULAR)
        .ifPresent(regular -> plans.add(regularRoute(regular), heat(regular.heat())));
    Tag facts = new Tag("div", "facts");
    if (!report.players().isEmpty()) {
      facts.add(table(players));
    }
    Figures.withoutScore(report).forEach(line -> facts.add(new Tag("p").text(line)));
    return section.add(new Tag("div", "hole").add(plans, facts.add(remarks())));
  }

  private Tag bestRoute() {
    String caption =
        report
            .best()
            .map(
                best ->
                    "Best route: "
                        + best.strokes()
                        + (best.strokes() == 1 ? " stroke" : " strokes"))
            .orElse("No route found");
    Tag route = layers.route("best", report.best().map(Route::shots).orElse(List.of()));
    Tag key =
        new Tag("figcaption").text(caption + (report.traps().isEmpty() ? "" : "; × marks a trap"));
    return new Tag("figure").add(plan.with(caption, layers.traps(report.traps()), route), key);
  }

  private Tag regularRoute(PlayerReport regular) {
    String caption = "Regular route and scatter";
    Tag route =
        layers.route("regular", regular.route().stream().map(PlayerReport.Intent::shot).toList());
    return new Tag("figure")
        .add(
            plan.with(caption, layers.scatter(regular.route()), route),
            new Tag("figcaption").text(caption));
  }

  private Tag heat(HeatMap heat) {
    PlanLayers.Range range = PlanLayers.Range.of(heat);
    Tag scale = new Tag("span", "scale").text(Figures.strokes(range.least()) + " ");
    PlanLayers.HEAT.forEach(colour -> scale.add(new Tag("i").coloured(colour)));
    scale.text(" " + Figures.strokes(range.greatest()) + "+");
    String caption = "Strokes to go";
    return new Tag("figure")
        .add(
            plan.with(caption, layers.heat(heat), new Tag("g")),
            new Tag("figcaption").text(caption).add(scale));
  }

  private Tag table(List<String> players) {
    Tag table =
        new Tag("table")
            .add(
                ParPage.row(
                    "th", List.of("Player", "Expected", "Played", "Ace", "Water", "Scores")));
    for (PlayerReport player : report.players()) {
      String name = player.player().name();
      Tag histogram =
          Charts.histogram(Histogram.of(player, Histogram.columnsFor(report)), report.par());
      List<String> cells =
          List.of(
              name,
              Figures.strokes(player.expected()),
              Figures.played(player),
              Figures.percent(player.aceChance()),
              Figures.percent(player.waterChance()));
      table.add(
          ParPage.row("td", cells)
              .add(new Tag("td").add(histogram.coloured(PlayerColours.of(name, players)))));
    }
    return table;
  }

  private Tag remarks() {
    Tag list = new Tag("ul", "remarks");
    for (CheckedHole.Remark remark : checked.remarks()) {
      String severity = remark.severity().word();
      list.add(
          new Tag("li")
              .add(new Tag("b", severity).text(severity))
              .text(" " + remark.message() + " ")
              .add(new Tag("code").text(remark.code())));
    }
    return list;
  }
}
