package dev.puttsmith.exchange.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.exchange.ClasspathResources;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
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
    XmlElement body =
        new XmlElement("body")
            .add(
                new XmlElement("h1").text(title),
                new XmlElement("p", "lead")
                    .text(
                        "Par report. Expected is the mean score of a player who errs; played is the mean of"
                            + " rounds with fresh errors. Suggested par is the regular player's expected score, rounded up."));
    if (holes.size() > 1) {
      body.add(
          new XmlElement("section")
              .add(
                  new XmlElement("h2").text("Difficulty"),
                  key(players),
                  ParPageCharts.difficulty(holes),
                  scorecard(holes, players)));
    }
    for (int index = 0; index < holes.size(); index++) {
      body.add(new ParPageHoleSection(holes.get(index), index).among(players));
    }
    return PAGE.formatted(
        new XmlElement("title").text(title + TITLE_END),
        ClasspathResources.text(ParPage.class, "page.css"),
        body);
  }

  static XmlElement row(String cell, List<String> texts) {
    XmlElement row = new XmlElement("tr");
    texts.forEach(text -> row.add(new XmlElement(cell).text(text)));
    return row;
  }

  private static XmlElement key(List<String> players) {
    XmlElement key = new XmlElement("p", "key").add(new XmlElement("i", "par")).text("par");
    players.forEach(
        name ->
            key.add(
                    new XmlElement("i")
                        .set("style", SvgElements.currentColour(PlayerColours.of(name, players))))
                .text(name));
    return key;
  }

  private static XmlElement scorecard(List<CheckedHole> holes, List<String> players) {
    List<String> heads =
        Stream.concat(Stream.of("Hole", "Par", "Suggested", "Best"), players.stream()).toList();
    XmlElement table = new XmlElement("table", "scorecard").add(row("th", heads));
    for (int index = 0; index < holes.size(); index++) {
      CheckedHole hole = holes.get(index);
      XmlElement link =
          new XmlElement("a")
              .set("href", "#" + ParPageHoleSection.anchor(index))
              .text((index + 1) + ". " + hole.hole().title());
      table.add(sums(link, List.of(hole), players));
    }
    return table.add(sums(new XmlElement("span").text("Total"), holes, players));
  }

  private static XmlElement sums(XmlElement label, List<CheckedHole> holes, List<String> players) {
    XmlElement row = new XmlElement("tr").add(new XmlElement("td").add(label));
    ParReportText.sums(holes, players).forEach(sum -> row.add(new XmlElement("td").text(sum)));
    return row;
  }
}
