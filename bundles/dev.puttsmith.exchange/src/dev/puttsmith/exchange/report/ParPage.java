package dev.puttsmith.exchange.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.exchange.ClasspathResources;
import dev.puttsmith.exchange.svg.MarkupElement;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A par report as one web page, with no script and nothing to fetch, to be sent to anyone. */
public final class ParPage {
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">
      %s
      <style>
      %s</style>
      </head>
      %s
      </html>
      """;

  private static final String TITLE_END = ": par report";
  private static final int HEAD_BYTES = 1 << 16;

  private ParPage() {}

  /** Whether a file is such a page, and so holds nothing that could not be made again. */
  public static boolean isAt(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(HEAD_BYTES), UTF_8).contains(TITLE_END + "</title>");
    }
  }

  public static String of(String title, List<CheckedHole> holes) {
    List<String> players = CheckedHole.playersOn(holes);
    MarkupElement body =
        new MarkupElement("body")
            .add(
                new MarkupElement("h1").text(title),
                new MarkupElement("p", "lead")
                    .text(
                        "Par report. Expected is the mean score of a player who errs; played is the mean of"
                            + " rounds with fresh errors. Suggested par is the regular player's expected score, rounded up."));
    if (holes.size() > 1) {
      body.add(
          new MarkupElement("section")
              .add(
                  new MarkupElement("h2").text("Difficulty"),
                  key(players),
                  ParPageCharts.difficulty(holes),
                  scorecard(holes, players)));
    }
    for (int index = 0; index < holes.size(); index++) {
      body.add(new ParPageHoleSection(holes.get(index)).at(index, players));
    }
    return PAGE.formatted(
        new MarkupElement("title").text(title + TITLE_END),
        ClasspathResources.text(ParPage.class, "page.css"),
        body);
  }

  static MarkupElement row(String cell, List<String> texts) {
    MarkupElement row = new MarkupElement("tr");
    texts.forEach(text -> row.add(new MarkupElement(cell).text(text)));
    return row;
  }

  private static MarkupElement key(List<String> players) {
    MarkupElement key =
        new MarkupElement("p", "key").add(new MarkupElement("i", "par")).text("par");
    players.forEach(
        name ->
            key.add(new MarkupElement("i").coloured(PlayerColours.of(name, players))).text(name));
    return key;
  }

  private static MarkupElement scorecard(List<CheckedHole> holes, List<String> players) {
    List<String> heads =
        Stream.concat(Stream.of("Hole", "Par", "Suggested", "Best"), players.stream()).toList();
    MarkupElement table = new MarkupElement("table", "scorecard").add(row("th", heads));
    for (int index = 0; index < holes.size(); index++) {
      CheckedHole hole = holes.get(index);
      MarkupElement link =
          new MarkupElement("a")
              .set("href", "#" + ParPageHoleSection.anchor(index))
              .text((index + 1) + ". " + hole.hole().title());
      table.add(sums(link, List.of(hole), players));
    }
    return table.add(sums(new MarkupElement("span").text("Total"), holes, players));
  }

  private static MarkupElement sums(
      MarkupElement label, List<CheckedHole> holes, List<String> players) {
    MarkupElement row = new MarkupElement("tr").add(new MarkupElement("td").add(label));
    ParReportText.sums(holes, players).forEach(sum -> row.add(new MarkupElement("td").text(sum)));
    return row;
  }
}
