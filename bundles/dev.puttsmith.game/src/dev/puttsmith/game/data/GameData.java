package dev.puttsmith.game.data;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.util.List;

/**
 * Converts a whole game to and from a JSON tree. This is the part of {@code course.json} that says what was
 * designed; the browser builds all else from it. Recorded solutions are left out.
 */
public final class GameData {
  /** Rises only if a reader of the format before it would go wrong; new fields leave it alone. */
  private static final int FORMAT = 1;

  private GameData() {}

  public static Tree of(Game game) {
    Course course = game.course();
    List<Piece> library = game.pieces();
    return new Tree()
        .with("format", FORMAT)
        .with("name", course.name())
        .with("title", course.title())
        .with("par", course.holes().stream().mapToInt(hole -> hole.par().orElse(0)).sum())
        .with("holes", course.holes(), HoleData::of)
        .with("site", course.site(), LandData::of)
        .with("standards", course.standards())
        .with("theme", ThemeData.of(game.theme()))
        .with("presets", game.presets(), DeviceData::of)
        .with("pieces", library, PieceData::of)
        .with("rulebook", game.rulebook(), rules -> RunData.of(rules, library));
  }

  /**
   * The game that a tree describes.
   *
   * @throws BadDataException naming the place that does not fit
   */
  public static Game read(Data data) {
    if (data.get("format").whole() != FORMAT) {
      throw data.get("format").refusal("is not one that this version reads");
    }
    List<Piece> library = data.get("pieces").each(PieceData::piece);
    return new Game(
        new Course(
            data.get("name").text(),
            data.get("title").text(),
            data.get("holes").each(HoleData::hole),
            data.get("site").present().map(LandData::site),
            data.get("standards").dials()),
        ThemeData.theme(data.get("theme")),
        data.get("presets").each(DeviceData::preset),
        data.get("rulebook").present().map(rules -> RunData.rulebook(rules, library)));
  }

  public static Art art(Data data) {
    return ThemeData.art(data);
  }

  public static Tree hole(Hole hole) {
    return HoleData.of(hole);
  }

  public static Hole hole(Data data) {
    return HoleData.hole(data);
  }
}
