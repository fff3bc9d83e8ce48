package dev.puttsmith.game.data;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.DeclaredProperties;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.pieces.Piece;
import java.util.List;
import java.util.function.Function;

/**
 * Converts a whole game to and from a JSON tree. This is the part of {@code course.json} that says
 * what was designed; the browser builds all else from it. Recorded solutions are left out.
 */
public final class GameCodec {
  /** Rises only if a reader of the format before it would go wrong; new fields leave it alone. */
  private static final int FORMAT = 1;

  private GameCodec() {}

  public static DataBuilder of(Game game) {
    return of(game, HoleCodec::of);
  }

  /** With the course's holes in a form that adds to {@link #hole(Hole)}. */
  public static DataBuilder of(Game game, Function<Hole, DataBuilder> holeForm) {
    Course course = game.course();
    List<Piece> library = game.pieces();
    return new DataBuilder()
        .with("format", FORMAT)
        .with("name", course.name())
        .with("title", course.title())
        .with("par", course.holes().stream().mapToInt(hole -> hole.par().orElse(0)).sum())
        .with("holes", course.holes(), holeForm)
        .with(
            EntityCodec.memberOf(
                game.declarations().stream()
                    .filter(
                        each -> each.kind().equals("course") && each.name().equals(course.name()))
                    .map(DeclaredProperties::properties)
                    .findFirst()
                    .orElse(PropertyMap.NONE)))
        .with(
            "declarations",
            game.declarations(),
            each ->
                new DataBuilder()
                    .with("kind", each.kind())
                    .with("name", each.name())
                    .with(EntityCodec.memberOf(each.properties())))
        .with("site", course.site(), LandCodec::of)
        .with("standards", course.standards())
        .with("theme", ThemeCodec.withWording(game.theme()))
        .with("presets", game.presets(), DeviceCodec::of)
        .with("pieces", library, PieceCodec::of)
        .with("rulebook", game.rulebook(), rules -> RulebookCodec.of(rules, library));
  }

  /**
   * The game that a tree describes.
   *
   * @throws BadDataException naming the place that does not fit
   */
  public static Game read(DataReader data) {
    if (data.get("format").whole() != FORMAT) {
      throw data.get("format").refusal("is not one that this version reads");
    }
    List<Piece> library = data.get("pieces").each(PieceCodec::piece);
    return new Game(
        new Course(
            data.get("name").text(),
            data.get("title").text(),
            data.get("holes").each(HoleCodec::hole),
            data.get("site").present().map(LandCodec::site),
            data.get("standards").dials()),
        ThemeCodec.theme(data.get("theme")),
        data.get("presets").each(DeviceCodec::preset),
        data.get("rulebook").present().map(rules -> RulebookCodec.rulebook(rules, library)));
  }

  public static Art art(DataReader data) {
    return ThemeCodec.art(data);
  }

  public static Device device(DataReader data) {
    return DeviceCodec.device(data);
  }

  public static DataBuilder device(Device device) {
    return DeviceCodec.of(device);
  }

  public static OwnTile ownTile(DataReader data) {
    return HoleCodec.ownTile(data);
  }

  public static DataBuilder hole(Hole hole) {
    return HoleCodec.of(hole);
  }

  public static Hole hole(DataReader data) {
    return HoleCodec.hole(data);
  }
}
