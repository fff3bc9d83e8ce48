package dev.puttsmith.game;

import dev.puttsmith.physics.Surface;
import java.util.Optional;

/** The built-in tiles. */
public enum Tile {
  GREEN('.', "Green", "Plain putting surface"),
  TEE('S', "Tee", "Where the ball starts; a hole has exactly one"),
  CUP('H', "Cup", "Where the ball must end; a hole has exactly one"),
  BLOCK('#', "Wall block", "The ball bounces off it"),
  WATER('~', "Water", "Costs one stroke, and the ball goes back to where the shot began"),
  SAND('z', "Sand", "Slows the ball"),
  BUMPER('O', "Bumper", "Kicks the ball back harder than it came"),
  RAMP_UP('^', "Ramp up", "Rises up the map, and launches a fast ball"),
  RAMP_RIGHT('>', "Ramp right", "Rises to the right, and launches a fast ball"),
  RAMP_DOWN('v', "Ramp down", "Rises down the map, and launches a fast ball"),
  RAMP_LEFT('<', "Ramp left", "Rises to the left, and launches a fast ball"),
  PURPLE_PORTAL('P', "Purple portal", "Sends the ball to 'p' with its speed and direction"),
  PURPLE_PARTNER('p', "Purple partner", "Sends the ball to 'P' with its speed and direction"),
  CYAN_PORTAL('Q', "Cyan portal", "Sends the ball to 'q' with its speed and direction"),
  CYAN_PARTNER('q', "Cyan partner", "Sends the ball to 'Q' with its speed and direction"),
  BANK_TOP_LEFT('F', "Bank top left", "A 45° bank; the top left half of the tile is solid"),
  BANK_TOP_RIGHT('7', "Bank top right", "A 45° bank; the top right half of the tile is solid"),
  BANK_BOTTOM_RIGHT(
      'J', "Bank bottom right", "A 45° bank; the bottom right half of the tile is solid"),
  BANK_BOTTOM_LEFT(
      'L', "Bank bottom left", "A 45° bank; the bottom left half of the tile is solid"),
  VOID('_', "Void", "Not part of the course; rails line it");

  private static final Tile[] BY_GLYPH = new Tile[128];

  static {
    for (Tile tile : values()) {
      BY_GLYPH[tile.glyph] = tile;
    }
  }

  private final char glyph;
  private final String label;
  private final String description;

  Tile(char glyph, String label, String description) {
    this.glyph = glyph;
    this.label = label;
    this.description = description;
  }

  public static Optional<Tile> of(int glyph) {
    return glyph < BY_GLYPH.length ? Optional.ofNullable(BY_GLYPH[glyph]) : Optional.empty();
  }

  public static Tile ramp(Direction rising) {
    return switch (rising) {
      case UP -> RAMP_UP;
      case RIGHT -> RAMP_RIGHT;
      case DOWN -> RAMP_DOWN;
      case LEFT -> RAMP_LEFT;
    };
  }

  public static Tile bank(Corner solid) {
    return switch (solid) {
      case TOP_LEFT -> BANK_TOP_LEFT;
      case TOP_RIGHT -> BANK_TOP_RIGHT;
      case BOTTOM_RIGHT -> BANK_BOTTOM_RIGHT;
      case BOTTOM_LEFT -> BANK_BOTTOM_LEFT;
    };
  }

  public char glyph() {
    return glyph;
  }

  public String label() {
    return label;
  }

  public String description() {
    return description;
  }

  /** The way that a ramp rises; empty for other tiles. */
  public Optional<Direction> rising() {
    return switch (this) {
      case RAMP_UP -> Optional.of(Direction.UP);
      case RAMP_RIGHT -> Optional.of(Direction.RIGHT);
      case RAMP_DOWN -> Optional.of(Direction.DOWN);
      case RAMP_LEFT -> Optional.of(Direction.LEFT);
      default -> Optional.empty();
    };
  }

  /** The corner that a bank fills, with green in the other half; empty for other tiles. */
  public Optional<Corner> corner() {
    return switch (this) {
      case BANK_TOP_LEFT -> Optional.of(Corner.TOP_LEFT);
      case BANK_TOP_RIGHT -> Optional.of(Corner.TOP_RIGHT);
      case BANK_BOTTOM_RIGHT -> Optional.of(Corner.BOTTOM_RIGHT);
      case BANK_BOTTOM_LEFT -> Optional.of(Corner.BOTTOM_LEFT);
      default -> Optional.empty();
    };
  }

  /** Whether one side of it is block, bank or void, so that no ball rolls across that side. */
  public boolean solidAt(Direction side) {
    return this == BLOCK || this == VOID || corner().isPresent() && corner().get().touches(side);
  }

  /** The other end of a portal; empty for other tiles. */
  public Optional<Tile> partner() {
    return switch (this) {
      case PURPLE_PORTAL -> Optional.of(PURPLE_PARTNER);
      case PURPLE_PARTNER -> Optional.of(PURPLE_PORTAL);
      case CYAN_PORTAL -> Optional.of(CYAN_PARTNER);
      case CYAN_PARTNER -> Optional.of(CYAN_PORTAL);
      default -> Optional.empty();
    };
  }

  /** Whether a map may hold at most one of these. */
  public boolean unique() {
    return this == TEE || this == CUP || partner().isPresent();
  }

  /** What the ground of a plain tile is to the ball. */
  public Surface surface() {
    return switch (this) {
      case BLOCK -> Surface.BLOCK;
      case WATER -> Surface.WATER;
      case SAND -> Surface.SAND;
      default -> Surface.GREEN;
    };
  }
}
