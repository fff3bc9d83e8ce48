package dev.puttsmith.drawing;

import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.themes.RailStyle;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.game.themes.ToyColours;
import java.util.Map;

/**
 * Every colour of a drawing. What a theme sets is used as it is, as on the models.
 *
 * @param print whether the ground is pale and the rails are dark, so that figures can be read on it
 */
public record ColourTable(Theme theme, boolean print) {
  public static final Rgba DARK = Rgba.of(0x23302a);
  static final Rgba CREAM = Rgba.of(ToyColours.CREAM);
  public static final Rgba RED = Rgba.of(ToyColours.RED);
  static final Rgba ORANGE = Rgba.of(ToyColours.ORANGE);
  static final Rgba GOLD = Rgba.of(ToyColours.GOLD);
  static final Rgba BLUE = Rgba.of(ToyColours.BLUE);
  static final Rgba PINK = Rgba.of(0xf0426b);
  public static final Rgba GLASS = Rgba.of(0x1f7fc4);
  static final Rgba STEEL = Rgba.of(0x3d5a73);
  static final Rgba GRANITE = Rgba.of(0xa9a59a);
  static final Rgba SLATE = Rgba.of(0x7a8794);
  static final Rgba EARTH = Rgba.of(0xb39b6c);

  private static final Rgba PAPER = Rgba.of(0xf7f5e8);

  public static ColourTable forScreen(Theme theme) {
    return new ColourTable(theme, false);
  }

  public static ColourTable forPrint(Theme theme) {
    return new ColourTable(theme, true);
  }

  /** The colour that a tile is known by. */
  public Rgba of(Tile tile) {
    return switch (tile) {
      case GREEN -> ground(themed(ThemeColour.GREEN));
      case SAND -> ground(themed(ThemeColour.SAND));
      case WATER -> ground(themed(ThemeColour.WATER));
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> ground(shade(ThemeColour.GREEN, 0x238a4c));
      case BLOCK, BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          ground(shade(ThemeColour.WOOD, 0xc9854c));
      case TEE -> CREAM.darker(0.02);
      case CUP -> DARK;
      case BUMPER -> RED;
      case PURPLE_PORTAL, PURPLE_PARTNER -> Rgba.of(ToyColours.PURPLE);
      case CYAN_PORTAL, CYAN_PARTNER -> Rgba.of(ToyColours.CYAN);
      case VOID -> SLATE;
    };
  }

  public Rgba of(OwnTile tile) {
    return tile.colour().isPresent() ? ground(Rgba.of(tile.colour().getAsInt())) : of(tile.like());
  }

  public Rgba of(LaneFinish finish) {
    return switch (finish) {
      case TURF -> of(Tile.GREEN);
      case DECK -> wood();
      case STONE -> ground(Rgba.of(0xb9b5a9));
      case RAMP -> of(Tile.GREEN).towards(CREAM, 0.45);
      case TUNNEL -> of(Tile.GREEN).towards(DARK, print ? 0.25 : 0.5);
      case NET -> Rgba.of(0xd5dde2);
    };
  }

  /** It is duller than what the ball meets. */
  Rgba of(Feature feature) {
    String look = feature.look();
    int rgb =
        switch (feature.kind()) {
          case GULLY -> 0xa9bf92;
          case RAVINE -> 0xa39a88;
          case HILL -> 0xbdd49a;
          case TERRACE ->
              Map.of("paving", 0xd6d0c3, "gravel", 0xe6dab9).getOrDefault(look, 0xc6dfad);
          case PATH ->
              Map.of("flagstone", 0xcfcabd, "brick", 0xd4997c, "bark", 0xb38e63)
                  .getOrDefault(look, 0xe6dab9);
          case WALL -> look.equals("timber") ? 0xa87c4c : 0x8f8b81;
          case STEPS -> look.equals("timber") ? 0xa87c4c : 0xcfcabd;
          case POND, STREAM -> 0x8cc6ea;
          case WATERFALL -> 0xb9e0f6;
          case BED -> 0xa9c48c;
          case HEDGE -> 0x4f814f;
          case TREE ->
              switch (look) {
                case "maple" -> 0xd2694a;
                case "cherry" -> 0xefb3c4;
                case "birch", "willow" -> 0xa5c566;
                case "pine", "cypress", "topiary" -> 0x4f8562;
                default -> 0x74a85c;
              };
          case ROCK ->
              Map.of("mossy", 0xa3b08c, "sandstone", 0xd9bd92).getOrDefault(look, 0xb3b1a8);
          case LIGHT -> Map.of("lamp", 0xffab3d, "lantern", 0xfff1b8).getOrDefault(look, 0xffd84d);
          case ARCH -> 0xbdbab0;
          case FENCE -> look.equals("timber") ? 0x8a6238 : 0x2b3531;
          case BOUNDARY -> 0xb0392f;
          case SPOT -> 0x1d4a7a;
          case SIGN, SEAT -> look.equals("stone") ? 0xaaa69c : 0xb88f62;
        };
    return feature.kind().form() == Feature.Form.PLACES ? Rgba.of(rgb) : ground(Rgba.of(rgb));
  }

  Rgba bloomsOf(Feature bed) {
    return Rgba.of(
        switch (bed.look()) {
          case "roses" -> 0xd94f70;
          case "lavender" -> 0x8a74c9;
          case "ferns" -> 0x3f7d4e;
          case "moss" -> 0x789430;
          case "alpines" -> 0xffffff;
          case "tulips" -> 0xd8322f;
          case "wildflowers" -> 0xf2c230;
          case "grasses" -> 0xa08a4b;
          case "shrubs" -> 0x2f5d43;
          default -> 0xe8833a;
        });
  }

  /** A site's ground, which is to stay behind all that lies on it. */
  public Rgba lawn() {
    return themed(ThemeColour.LAWN).towards(PAPER, print ? 0.94 : 0.68);
  }

  public Rgba rail() {
    return theme.rails() == RailStyle.STONE
        ? GRANITE.towards(DARK, print ? 0.4 : 0.15)
        : shade(ThemeColour.WOOD, 0x96622f).towards(DARK, print ? 0.4 : 0);
  }

  public Rgba flag() {
    return themed(ThemeColour.FLAG);
  }

  Rgba ball() {
    return themed(ThemeColour.BALL);
  }

  Rgba wood() {
    return ground(themed(ThemeColour.WOOD));
  }

  private Rgba ground(Rgba colour) {
    return colour.towards(PAPER, print ? 0.38 : 0);
  }

  private Rgba themed(ThemeColour paint) {
    return Rgba.of(theme.colour(paint));
  }

  /** What is to the theme's colour as this one is to the toy look's. */
  private Rgba shade(ThemeColour paint, int inToyLook) {
    Rgba shade = Rgba.of(inToyLook);
    Rgba toy = Rgba.of(paint.defaultColour());
    Rgba chosen = themed(paint);
    return Rgba.of(
        1.0 * shade.red() * chosen.red() / toy.red(),
        1.0 * shade.green() * chosen.green() / toy.green(),
        1.0 * shade.blue() * chosen.blue() / toy.blue());
  }
}
