package dev.puttsmith.solver;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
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
 * The hole divided into squares, each standing for every lie in it. The tee is one more, after
 * them. No square is larger than a tile, so only {@link SquareBarriers} run through any. A lie
 * beyond one of those counts to the nearest square on its own side.
 */
final class LieGrid {
  /** A square is at most this share of the longest roll, so that its lies are much alike. */
  private static final double SHARE_OF_A_ROLL = 1.0 / 60;

  /** On the slowest ground, a shot must still be able to leave its square. */
  private static final double SHARE_OF_A_SLOW_ROLL = 0.5;

  /** Contoured ground changes quickly, so there it is also at most this many cup radii. */
  private static final double CUP_RADII = 5;

  /** A square that a barrier cuts is looked at in this many parts along each side. */
  private static final int PARTS = 8;

  final PhysicsScene scene;
  final UniformGrid grid;
  final SquareBarriers barriers;
  final int tee;

  private final Point[] places;
  private final int playable;

  /** For each square that is cut, the square that each of its parts counts to; else null. */
  private final Parts[] parts;

  /** For each square, a bit for each of the nine around it that a ball can roll to. */
  private final int[] ways;

  private record Parts(UniformGrid grid, int[] owners) {}

  LieGrid(PhysicsScene scene, double tile, int mostSquares) {
    this.scene = scene;
    double tiles = playableArea(scene) / (tile * tile);
    double slowest =
        scene.layout().facets().stream()
            .mapToDouble(facet -> facet.overrides().friction().orElse(1))
            .reduce(scene.profile().get(PhysicsConstant.SAND_FRICTION), Math::max);
    double side =
        longestRoll(scene.profile()) * Math.min(SHARE_OF_A_ROLL, SHARE_OF_A_SLOW_ROLL / slowest);
    if (scene.layout().contoured()) {
      side = Math.min(side, CUP_RADII * scene.profile().get(PhysicsConstant.CUP_RADIUS));
    }
    int wanted = (int) Math.max(2, Math.ceil(tile / side));
    int cuts = Math.max(1, Math.min(wanted, (int) Math.sqrt(mostSquares / tiles)));
    grid = new UniformGrid(scene.bounds(), tile / cuts);
    barriers = new SquareBarriers(scene, grid);
    tee = grid.size();
    places = new Point[tee + 1];
    for (int square = 0; square < tee; square++) {
      places[square] = barriers.cuts(square) ? placeInCut(square) : placeInWhole(square);
    }
    playable = (int) Arrays.stream(places).filter(Objects::nonNull).count();
    places[tee] = scene.layout().tee();
    parts = new Parts[tee];
    Arrays.setAll(parts, square -> barriers.cuts(square) ? partsOf(square) : null);
    ways = new int[tee + 1];
    for (int i = 0; i < 9 * tee; i++) {
      ways[i / 9] |= leadsOn(i / 9, i % 3 - 1, i % 9 / 3 - 1) ? 1 << i % 9 : 0;
    }
  }

  private Point placeInWhole(int square) {
    Point centre = grid.centreOf(square);
    if (scene.layout().contoured()) {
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
    return (lie.isEmpty() && scene.layout().contoured()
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

  static double longestRoll(PhysicsProfile profile) {
    double speed = profile.get(PhysicsConstant.MAX_SPEED);
    return speed * speed / (2 * profile.get(PhysicsConstant.FRICTION));
  }

  private static double playableArea(PhysicsScene scene) {
    double twice = 0;
    for (Facet facet : scene.layout().facets()) {
      List<Point> outline = facet.outline();
      for (int i = 0; i < outline.size() && facet.surface().playable(); i++) {
        Point next = outline.get((i + 1) % outline.size());
        twice += outline.get(i).x() * next.y() - next.x() * outline.get(i).y();
      }
    }
    return twice / 2;
  }

  /** The number of squares, and one for the tee. */
  int size() {
    return places.length;
  }

  int playableSquares() {
    return playable;
  }

  boolean isPlayable(int square) {
    return square >= 0 && places[square] != null;
  }

  /** Whether it is playable, and on contoured ground, whether a ball can also stay in it. */
  boolean holdsBall(int square) {
    return isPlayable(square)
        && (square == tee || !scene.layout().contoured() || scene.isLie(places[square]));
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

  int squareOf(Point place) {
    return squareAt(place.x(), place.y());
  }

  int squareAt(double x, double y) {
    int square = grid.squareAt(x, y);
    Parts cut = parts[square];
    return cut == null ? square : cut.owners[cut.grid.squareAt(x, y)];
  }
}
