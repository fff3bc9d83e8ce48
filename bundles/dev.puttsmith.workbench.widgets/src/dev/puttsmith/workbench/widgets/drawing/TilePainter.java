package dev.puttsmith.workbench.widgets.drawing;

import static dev.puttsmith.workbench.widgets.drawing.TileColours.colour;
import static dev.puttsmith.workbench.widgets.drawing.TileColours.mix;

import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import java.util.function.Consumer;
import org.eclipse.swt.graphics.Color;

/** The drawing of each tile. Each has a shape of its own, so that none is told by colour alone. */
final class TilePainter {
  private static final Color WHITE = colour(0xffffff);
  private static final Color BLACK = colour(0x000000);
  private static final Color CREAM = colour(0xfff4dc);
  private static final Color RED = colour(0xe5484d);
  private static final double MOWN_SHADE = 0.05;
  private static final double[] GRAINS = {
    .16, .2, .47, .12, .8, .22, .32, .42, .64, .45, .12, .64, .88, .6, .44, .72, .24, .88, .72, .85
  };

  private final UnitSquarePainter painter;
  private final Color paper;
  private final double shade;
  private final Color turf;

  /** Neighbouring cells are mown opposite ways, which lets one count them without a grid. */
  TilePainter(UnitSquarePainter painter, Color paper, boolean mownAgainst) {
    this.painter = painter;
    this.paper = paper;
    shade = mownAgainst ? MOWN_SHADE : 0;
    turf = turf(mownAgainst);
  }

  static Color turf(boolean mownAgainst) {
    return mix(new Color(TileColours.of(Tile.GREEN)), BLACK, mownAgainst ? MOWN_SHADE : 0);
  }

  void draw(int glyph) {
    painter.fillAll(turf);
    Tile.of(glyph).map(this::drawingOf).orElse(own -> unknown(glyph)).accept(colourOf(glyph));
  }

  /** The tile that it is like, in its own colour, with its glyph to tell it by. */
  void draw(OwnTile own) {
    Color colour = new Color(TileColours.of(own));
    if (own.like() == Tile.GREEN) {
      painter.fillAll(mix(colour, BLACK, shade));
    } else {
      drawingOf(own.like()).accept(colour);
    }
    painter.letter(TileColours.inkOn(colour, 0.4), .45, Character.toString(own.glyph()));
  }

  static Color colourOf(int glyph) {
    return Tile.of(glyph).map(TileColours::of).map(Color::new).orElse(RED);
  }

  private Consumer<Color> drawingOf(Tile tile) {
    return switch (tile) {
      case GREEN -> own -> painter.fillAll(turf);
      case TEE -> this::tee;
      case CUP -> this::cup;
      case BLOCK -> this::block;
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          own -> bank(own, tile.corner().orElseThrow());
      case WATER -> this::water;
      case SAND -> this::sand;
      case BUMPER -> this::bumper;
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          own -> ramp(own, tile.rising().orElseThrow());
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          own -> portal(own, tile.glyph());
      case VOID -> this::nothing;
    };
  }

  private void tee(Color mat) {
    painter.box(mix(turf, BLACK, 0.25), .16, .19, .87, .88);
    painter.box(mat, .14, .14, .86, .86);
    painter.disc(mix(mat, BLACK, 0.22), .53, .54, .19);
    painter.disc(RED, .5, .5, .19);
    painter.disc(mix(RED, WHITE, 0.7), .44, .43, .055);
  }

  private void cup(Color dark) {
    painter.disc(CREAM, .5, .54, .31);
    painter.disc(dark, .5, .54, .26);
    painter.line(WHITE, .055, .5, .56, .5, .08);
    painter.polygon(RED, .52, .04, .95, .2, .52, .37);
  }

  private void block(Color wood) {
    painter.fillAll(mix(wood, BLACK, 0.32));
    painter.polygon(mix(wood, WHITE, 0.3), .03, .03, .97, .03, .5, .5, .03, .97);
    painter.box(wood, .1, .1, .9, .9);
    Color grain = mix(wood, BLACK, 0.2);
    painter.box(grain, .1, .35, .9, .38);
    painter.box(grain, .1, .62, .9, .65);
    painter.box(grain, .6, .1, .63, .35);
    painter.box(grain, .33, .38, .36, .62);
    painter.box(grain, .68, .65, .71, .9);
  }

  private void bank(Color wood, Corner solid) {
    Direction side = solid.side();
    painter.polygon(mix(wood, BLACK, 0.32), turned(side, 0, 0, 1, 0, 0, 1));
    painter.polygon(mix(wood, WHITE, 0.3), turned(side, .03, .03, .91, .03, .03, .91));
    painter.polygon(wood, turned(side, .03, .03, .78, .03, .03, .78));
  }

  private void water(Color blue) {
    painter.fillAll(blue);
    Color foam = mix(blue, WHITE, 0.6);
    painter.wave(foam, .055, .12, .58, .3);
    painter.wave(foam, .055, .42, .88, .72);
  }

  private void sand(Color yellow) {
    painter.fillAll(yellow);
    Color grain = mix(yellow, colour(0x8a5a1e), 0.5);
    for (int i = 0; i < GRAINS.length; i += 2) {
      painter.disc(grain, GRAINS[i], GRAINS[i + 1], i % 3 == 0 ? .038 : .027);
    }
  }

  private void bumper(Color red) {
    painter.disc(mix(turf, BLACK, 0.25), .54, .56, .34);
    painter.disc(mix(red, BLACK, 0.25), .5, .5, .34);
    painter.disc(red, .5, .49, .31);
    painter.disc(CREAM, .5, .49, .19);
  }

  private void ramp(Color slope, Direction rising) {
    int bands = 5;
    for (int band = 0; band < bands; band++) {
      double low = 1 - (double) band / bands;
      Color lit = mix(slope, colour(0xa9e08a), 0.17 * band);
      painter.polygon(lit, turned(rising, 0, 0, 1, 0, 1, low, 0, low));
    }
    Color wood = colourOf(Tile.BLOCK.glyph());
    painter.polygon(wood, turned(rising, 0, 1, 0, 0, 1, 0, 1, 1, .88, .11, .12, .11));
    painter.polygon(
        WHITE, turned(rising, .5, .2, .77, .53, .6, .53, .6, .84, .4, .84, .4, .53, .23, .53));
  }

  /** A shape that was drawn facing up the map, turned to face this way. */
  private static double[] turned(Direction rising, double... xy) {
    double[] turned = new double[xy.length];
    for (int i = 0; i < xy.length; i += 2) {
      double across = xy[i] - 0.5;
      double along = 0.5 - xy[i + 1];
      turned[i] = 0.5 + along * rising.dx() - across * rising.dy();
      turned[i + 1] = 0.5 + along * rising.dy() + across * rising.dx();
    }
    return turned;
  }

  private void portal(Color glow, char letter) {
    painter.disc(mix(glow, WHITE, 0.55), .5, .5, .45);
    painter.disc(glow, .5, .5, .4);
    painter.disc(mix(glow, BLACK, 0.55), .5, .5, .3);
    painter.letter(WHITE, .42, String.valueOf(letter));
  }

  private void nothing(Color grey) {
    painter.fillAll(paper);
    Color hatch = mix(paper, grey, 0.3);
    painter.line(hatch, .025, 0, .5, .5, 0);
    painter.line(hatch, .025, 0, 1, 1, 0);
    painter.line(hatch, .025, .5, 1, 1, .5);
  }

  private void unknown(int glyph) {
    painter.box(mix(RED, WHITE, 0.8), .08, .08, .92, .92);
    painter.letter(mix(RED, BLACK, 0.3), .6, Character.toString(glyph));
  }
}
