package dev.puttsmith.solver;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.UniformGrid;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The squares of a {@link LieGrid} in one state of the hole. No square is larger than a tile, so
 * only {@link SquareBarriers} run through any. A lie beyond one of those counts to the nearest
 * square on its own side.
 */
final class LieLayer {
  /** A square that a barrier cuts is looked at in this many parts along each side. */
  private static final int PARTS = 8;

  final PhysicsScene scene;
  private final UniformGrid grid;
  private final SquareBarriers barriers;

  private final Point[] places;
  private final int playable;

  /** For each square that is cut, the square that each of its parts counts to; else null. */
  private final Parts[] parts;

  /** For each square, a bit for each of the nine around it that a ball can roll to. */
  private final int[] ways;

  private record Parts(UniformGrid grid, int[] owners) {}

  LieLayer(PhysicsScene scene, UniformGrid grid) {
    this.grid = grid;
    this.scene = scene;
    barriers = new SquareBarriers(scene, grid);
    int size = grid.size();
    places = new Point[size];
    for (int square = 0; square < size; square++) {
      places[square] = barriers.cuts(square) ? placeInCut(square) : placeInWhole(square);
    }
    playable = (int) Arrays.stream(places).filter(Objects::nonNull).count();
    parts = new Parts[size];
    Arrays.setAll(parts, square -> barriers.cuts(square) ? partsOf(square) : null);
    ways = new int[size];
    for (int i = 0; i < 9 * size; i++) {
      ways[i / 9] |= leadsOn(i / 9, i % 3 - 1, i % 9 / 3 - 1) ? 1 << i % 9 : 0;
    }
  }

  private Point placeInWhole(int square) {
    Point centre = grid.centreOf(square);
    if (scene.layout().form() != HoleLayout.Form.TILED) {
      return scene.isLie(centre) ? centre : placeInCut(square);
    }
    Optional<Surface> surface = scene.surfaceAt(centre).filter(Surface::playable);
    if (surface.isEmpty()) {
      return null;
    }
    // A ball stays on a ramp only at its foot, and then plays quite unlike one beside it.
    return surface.get() == Surface.RAMP ? centre : scene.lieNear(centre).orElse(centre);
  }

  /** A square that is too steep to lie on still has a place, since the ball passes through it. */
  private Point placeInCut(int square) {
    Optional<Point> lie = nearestPart(square, scene::isLie);
    return (lie.isEmpty() && scene.layout().form() != HoleLayout.Form.TILED
            ? nearestPart(square, scene::hasRoomAt)
            : lie)
        .orElse(null);
  }

  private Optional<Point> nearestPart(int square, Predicate<Point> fit) {
    UniformGrid fine = fineGrid(square);
    return IntStream.range(0, fine.size())
        .mapToObj(fine::centreOf)
        .filter(fit)
        .min(Comparator.comparingDouble(grid.centreOf(square)::distanceTo));
  }

  private UniformGrid fineGrid(int square) {
    return new UniformGrid(
        Bounds.around(List.of(grid.centreOf(square))).grown(grid.side() / 2), grid.side() / PARTS);
  }

  private Parts partsOf(int square) {
    UniformGrid fine = fineGrid(square);
    int[] owners = new int[fine.size()];
    Arrays.setAll(owners, part -> ownerOf(fine.centreOf(part), square));
    return new Parts(fine, owners);
  }

  private int ownerOf(Point place, int square) {
    if (isPlayable(square) && !barriers.separates(place, places[square])) {
      return square;
    }
    return IntStream.range(0, 9)
        .mapToObj(i -> grid.step(square, i % 3 - 1, i / 3 - 1))
        .filter(this::isPlayable)
        .sorted(Comparator.comparingDouble(near -> places[near].distanceTo(place)))
        .filter(near -> !barriers.separates(place, places[near]))
        .findFirst()
        .orElse(square);
  }

  int playableSquares() {
    return playable;
  }

  boolean isPlayable(int square) {
    return square >= 0 && places[square] != null;
  }

  /** Whether it is playable, and on any ground but tiles, whether a ball can also stay in it. */
  boolean holdsBall(int square) {
    return isPlayable(square)
        && (scene.layout().form() == HoleLayout.Form.TILED || scene.isLie(places[square]));
  }

  /** The squares beside one that a ball can roll to from it. */
  int[] neighbours(int square) {
    int[] found = new int[Integer.bitCount(ways[square])];
    for (int i = 0, left = ways[square]; left != 0; left &= left - 1) {
      int bit = Integer.numberOfTrailingZeros(left);
      found[i++] = grid.step(square, bit % 3 - 1, bit / 3 - 1);
    }
    return found;
  }

  private boolean leadsOn(int square, int right, int down) {
    int next = grid.step(square, right, down);
    if (!isPlayable(next) || next == square) {
      return false;
    }
    if (isPlayable(square) && (barriers.cuts(square) || barriers.cuts(next))) {
      return !barriers.separates(places[square], places[next]);
    }
    return isPlayable(grid.step(square, right, 0)) && isPlayable(grid.step(square, 0, down));
  }

  /** The lie that stands for a playable square. */
  Point placeOf(int square) {
    return places[square];
  }

  int squareAt(double x, double y) {
    int square = grid.squareAt(x, y);
    Parts cut = parts[square];
    return cut == null ? square : cut.owners[cut.grid.squareAt(x, y)];
  }
}
