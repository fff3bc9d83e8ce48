package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.exchange.report.HeatColours;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/**
 * The strokes still to go, as an image with one pixel for each square of the par check. It is
 * fainter on ramps, bumpers and portals, so that one can see what makes the difference.
 *
 * @param corner the top left corner of the first square, in tiles
 * @param side that of a square, in tiles
 * @param most the strokes that the last colour of the scale stands for
 */
public record HeatMapImage(ImageData pixels, Point corner, double side, int most) {
  static Optional<HeatMapImage> of(HeatMap map, Hole hole) {
    List<HeatMap.Square> squares =
        map.squares().stream().filter(square -> Double.isFinite(square.strokesToGo())).toList();
    if (squares.isEmpty()) {
      return Optional.empty();
    }
    var xs = squares.stream().mapToDouble(square -> square.centre().x()).summaryStatistics();
    var ys = squares.stream().mapToDouble(square -> square.centre().y()).summaryStatistics();
    double worst = squares.stream().mapToDouble(HeatMap.Square::strokesToGo).max().orElseThrow();
    int most = (int) Math.max(2, Math.ceil(worst));
    double side = map.side();
    ImageData pixels =
        new ImageData(
            (int) Math.round((xs.getMax() - xs.getMin()) / side) + 1,
            (int) Math.round((ys.getMax() - ys.getMin()) / side) + 1,
            24,
            new PaletteData(0xff0000, 0xff00, 0xff));
    for (HeatMap.Square square : squares) {
      int x = (int) Math.round((square.centre().x() - xs.getMin()) / side);
      int y = (int) Math.round((square.centre().y() - ys.getMin()) / side);
      Color colour = colourAt((square.strokesToGo() - 1) / (most - 1));
      pixels.setPixel(x, y, pixels.palette.getPixel(colour.getRGB()));
      Point place = hole.toTiles(square.centre());
      Tile tile = hole.map().tileAt(Cell.at(place.x(), place.y()));
      pixels.setAlpha(
          x, y, tile == Tile.GREEN || tile == Tile.VOID || tile == Tile.SAND ? 205 : 90);
    }
    Point corner = hole.toTiles(new Point(xs.getMin() - side / 2, ys.getMin() - side / 2));
    return Optional.of(new HeatMapImage(pixels, corner, side / hole.scale(), most));
  }

  /** The colour at a share of the way from one stroke to the most. */
  public static Color colourAt(double share) {
    return TileColours.colour(HeatColours.at(share));
  }
}
