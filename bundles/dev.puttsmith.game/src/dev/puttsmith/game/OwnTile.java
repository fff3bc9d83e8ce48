package dev.puttsmith.game;

import dev.puttsmith.physics.BlockFixture;
import dev.puttsmith.physics.Hazard;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.SurfaceOverrides;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * A tile that a file defines. It wins over a built-in tile with the same glyph.
 *
 * @param glyph {@link #NO_GLYPH} for one that is only for areas
 * @param like the built-in tile that it otherwise behaves as; one of {@link #BASES}
 * @param colour as {@code 0xRRGGBB}; empty for that of the tile it is like
 */
public record OwnTile(
    String name,
    String title,
    int glyph,
    Tile like,
    OptionalInt colour,
    Dials dials,
    Optional<Art> art,
    Manner manner) {
  public static final List<Tile> BASES = List.of(Tile.GREEN, Tile.SAND, Tile.BLOCK, Tile.WATER);
  public static final int NO_GLYPH = -1;

  /** What is said of it in words, and not in numbers. */
  public record Manner(boolean oneWay, boolean drowns, Hazard.Return returns) {
    public static final Manner USUAL = new Manner(false, false, Hazard.Return.LIE);
  }

  public OwnTile(
      String name,
      String title,
      int glyph,
      Tile like,
      OptionalInt colour,
      Dials dials,
      Optional<Art> art) {
    this(name, title, glyph, like, colour, dials, art, Manner.USUAL);
  }

  public OwnTile withGlyph(int newGlyph) {
    return new OwnTile(name, title, newGlyph, like, colour, dials, art, manner);
  }

  /** Whether it is a block with ground under it, because it breaks or lets some balls through. */
  public boolean standsOnTheGround() {
    return like == Tile.BLOCK && (manner.oneWay || dials.count(TileDials.HITS) > 0);
  }

  /** The way that it pushes, or lets a ball through; empty if it does neither. */
  public OptionalDouble heading() {
    boolean directed =
        like == Tile.BLOCK ? manner.oneWay : like != Tile.WATER && dials.get(TileDials.PUSH) > 0;
    return directed ? OptionalDouble.of(dials.get(TileDials.ANGLE)) : OptionalDouble.empty();
  }

  /** One that points another way is another tile, and has a name of its own. */
  public OwnTile turned(Orientation orientation) {
    Dials turned = heading().isPresent() ? orientation.of(dials, TileDials.ANGLE) : dials;
    return turned.equals(dials)
        ? this
        : new OwnTile(
            name + "At" + Math.round(turned.get(TileDials.ANGLE)),
            title,
            glyph,
            like,
            colour,
            turned,
            art,
            manner);
  }

  public SurfaceOverrides overridesOn(Hole hole) {
    double push =
        like == Tile.BLOCK || like == Tile.WATER ? 0 : dials.get(TileDials.PUSH) * hole.scale();
    return new SurfaceOverrides(
        dials.stated(TileDials.FRICTION),
        dials.stated(TileDials.BOUNCE),
        dials.stated(TileDials.GRIP),
        dials.get(TileDials.KICK) * hole.scale(),
        push == 0 ? new Point(0, 0) : new Point(0, 0).towards(dials.get(TileDials.ANGLE), push, 0),
        new Hazard(dials.count(TileDials.PENALTY), manner.returns, manner.drowns));
  }

  /** The block that it is within a clockwise outline, if it {@link #standsOnTheGround}. */
  public BlockFixture blockOn(Hole hole, List<PathLeg> outline) {
    return new BlockFixture(
        outline,
        hole.physics().get(PhysicsConstant.BLOCK_HEIGHT),
        overridesOn(hole).ofWall(),
        heading(),
        dials.count(TileDials.HITS));
  }
}
