package dev.puttsmith.exchange.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.exchange.Resources;
import dev.puttsmith.exchange.svg.Tag;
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
    Tag body =
        new Tag("body")
            .add(
                new Tag("h1").text(title),
                new Tag("p", "lead")
                    .text(
                        "Par report. Expected is the mean score of a player who errs; played is the mean of"
                            + " rounds with fresh errors. Suggested par is the regular player's expected score, rounded up."));
    if (holes.size() > 1) {
      body.add(
          new Tag("section")
              .add(
                  new Tag("h2").text("Difficulty"),
                  key(players),
                  Charts.difficulty(holes),
                  scorecard(holes, players)));
    }
    for (int index = 0; index < holes.size(); index++) {
      body.add(new HoleSection(holes.get(index)).at(index, players));
    }
    return PAGE.formatted(
        new Tag("title").text(title + TITLE_END), Resources.text(ParPage.class, "page.css"), body);
  }

  static Tag row(String cell, List<String> texts) {
    Tag row = new Tag("tr");
    texts.forEach(text -> row.add(new Tag(cell).text(text)));
    return row;
  }

  private static Tag key(List<String> players) {
    Tag key = new Tag("p", "key").add(new Tag("i", "par")).text("par");
    players.forEach(
        name -> key.add(new Tag("i").coloured(PlayerColours.of(name, players))).text(name));
    return key;
  }

  private static Tag scorecard(List<CheckedHole> holes, List<String> players) {
    List<String> heads =
        Stream.concat(Stream.of("Hole", "Par", "Suggested", "Best"), players.stream()).toList();
    Tag table = new Tag("table", "scorecard").add(row("th", heads));
    for (int index = 0; index < holes.size(); index++) {
      CheckedHole hole = holes.get(index);
      Tag link =
          new Tag("a")
              .set("href", "#" + HoleSection.anchor(index))
              .text((index + 1) + ". " + hole.hole().title());
      table.add(sums(link, List.of(hole), players));
    }
    return table.add(sums(new Tag("span").text("Total"), holes, players));
  }

  private static Tag sums(Tag label, List<CheckedHole> holes, List<String> players) {
    Tag row = new Tag("tr").add(new Tag("td").add(label));
    Figures.sums(holes, players).forEach(sum -> row.add(new Tag("td").text(sum)));
    return row;
  }
}
