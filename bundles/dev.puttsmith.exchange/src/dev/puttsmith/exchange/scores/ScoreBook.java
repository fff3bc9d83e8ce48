package dev.puttsmith.exchange.scores;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.physics.Point;
import dev.puttsmith.solver.calibration.HoleScore;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scores of some files on some holes, and where the balls of playtests stopped. */
public final class ScoreBook {
  private static final int MOST_STROKES = 999;

  private final List<Hole> holes;
  private final Map<String, HoleScore> scores = new HashMap<>();
  private final Map<String, List<Point>> lies = new HashMap<>();

  /** In the order of play, by which a table may number them. */
  public ScoreBook(List<Hole> holes) {
    this.holes = holes;
  }

  /** Adds the text of a playtest or of a table. */
  public void read(String file, String text) throws BadScoresException {
    if (text.stripLeading().startsWith("{")) {
      readPlaytest(file, text);
    } else {
      new ScoreTableReader(file, this).read(text);
    }
  }

  /** Those of the holes that have any. */
  public List<HoleScore> scores() {
    return holes.stream()
        .map(Hole::name)
        .distinct()
        .filter(scores::containsKey)
        .map(scores::get)
        .toList();
  }

  /** By the name of the hole, in its profile's unit. */
  public Map<String, List<Point>> lies() {
    return Map.copyOf(lies);
  }

  void add(String place, String hole, double strokes, long rounds) throws BadScoresException {
    if (strokes < 1 || strokes > MOST_STROKES) {
      throw new BadScoresException(
          "%s: Strokes must be from 1 to %d, not %s".formatted(place, MOST_STROKES, strokes));
    }
    Hole played = holeCalled(place, hole);
    if (rounds > 0) {
      scores.merge(played.name(), new HoleScore(played, strokes, rounds), HoleScore::plus);
    }
  }

  private void readPlaytest(String file, String text) throws BadScoresException {
    try {
      DataReader playtest = DataReader.of(new Gson().fromJson(text, Object.class));
      if (playtest.get("playtest").present().isEmpty()) {
        throw new BadScoresException(file + ": This is JSON, but no playtest");
      }
      if (playtest.get("playtest").whole() > 1) {
        throw new BadScoresException(file + ": This playtest is from a newer Puttsmith");
      }
      for (DataReader round : playtest.get("rounds").items()) {
        String name = holeCalled(file, round.get("hole").text()).name();
        lies.computeIfAbsent(name, any -> new ArrayList<>())
            .addAll(round.get("lies").each(DataReader::point));
        if (round.get("holed").flag()) {
          add(file, name, round.get("strokes").whole(), 1);
        }
      }
    } catch (JsonParseException | BadDataException damaged) {
      throw new BadScoresException(
          file
              + ": "
              + Objects.requireNonNullElse(damaged.getCause(), damaged)
                  .getMessage()
                  .lines()
                  .findFirst()
                  .orElse(""));
    }
  }

  /** By its name, or else its title or its number. */
  private Hole holeCalled(String place, String word) throws BadScoresException {
    Stream<Predicate<Hole>> ways =
        Stream.of(
            hole -> hole.name().equals(word),
            hole ->
                plain(hole.name()).equals(plain(word)) || plain(hole.title()).equals(plain(word)),
            hole ->
                String.valueOf(holes.indexOf(hole) + 1)
                    .equals(word.replaceFirst("^0+|[.,]0+$", "")));
    List<Hole> found =
        ways.map(way -> holes.stream().filter(way).toList())
            .filter(some -> !some.isEmpty())
            .findFirst()
            .orElse(List.of());
    if (found.stream().map(Hole::name).distinct().count() != 1) {
      throw new BadScoresException(
          "%s: %s called '%s'. The holes are %s"
              .formatted(
                  place,
                  found.isEmpty() ? "There is no hole" : "Several holes are",
                  word,
                  holes.stream().map(Hole::name).collect(Collectors.joining(", "))));
    }
    return found.get(0);
  }

  static String plain(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFKC)
        .replaceAll("[\\s_]", "")
        .toLowerCase(Locale.ROOT);
  }
}
