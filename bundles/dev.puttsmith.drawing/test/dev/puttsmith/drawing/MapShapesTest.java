package dev.puttsmith.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapShapesTest {
  private static final ColourTable COLOURS = ColourTable.forScreen(Theme.TOY);
  private static final double RAIL = 0.2;

  @Test
  void aRangeAloneHasTheRailsThatLineItsCells() {
    Random random = new Random(7);
    for (int round = 0; round < 50; round++) {
      TileMap map = randomMap(random);
      Cell cell = new Cell(random.nextInt(6), random.nextInt(6));
      Bounds square = Bounds.around(Corner.allOf(cell));
      List<Bounds> rails = railsOf(map, CellRange.of(map, square.grown(RAIL)), COLOURS);

      for (int i = 0; i < 9; i++) {
        int dx = i % 3 - 1;
        int dy = Math.floorDiv(i, 3) - 1;
        boolean besideGround =
            Stream.of(new Cell(dx, 0), new Cell(0, dy), new Cell(dx, dy))
                .map(step -> new Cell(cell.column() + step.column(), cell.row() + step.row()))
                .anyMatch(next -> map.tileAt(next) != Tile.VOID);
        Point place = new Point(cell.column() + 0.4 * dx, cell.row() + 0.4 * dy);
        assertThat(covers(rails, place))
            .as("a rail at %s of%n%s", place, map)
            .isEqualTo(map.tileAt(cell) == Tile.VOID && besideGround);
      }
    }
  }

  @Test
  void aRangeOffTheMapIsEmpty() {
    TileMap map = TileMap.of(".. ..");

    assertThat(CellRange.of(map, new Bounds(-9, -9, -3, -3)).width()).isZero();
    assertThat(CellRange.of(map, new Bounds(5, 5, 9, 9)).height()).isZero();
  }

  @Test
  void aBuilderIsShownNoRailBehindABlock() {
    TileMap map = TileMap.of(".#");
    List<Bounds> printed = railsOf(map, CellRange.of(map), ColourTable.forPrint(Theme.TOY));

    assertThat(covers(printed, new Point(0, -0.6))).isTrue();
    assertThat(covers(printed, new Point(1, -0.6))).isFalse();
  }

  private static TileMap randomMap(Random random) {
    return new TileMap(
        Stream.generate(
                () ->
                    random
                        .ints(6, 0, 2)
                        .mapToObj(i -> i == 0 ? "_" : ".")
                        .collect(Collectors.joining()))
            .limit(6)
            .toList());
  }

  private static List<Bounds> railsOf(TileMap map, CellRange range, ColourTable colours) {
    return ((PlanShape.Boxes) new MapShapes(map, range, colours).rails(RAIL)).boxes();
  }

  private static boolean covers(List<Bounds> boxes, Point at) {
    return boxes.stream().anyMatch(box -> box.with(Bounds.around(List.of(at))).equals(box));
  }
}
