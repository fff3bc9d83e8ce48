package dev.puttsmith.solver;

import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.UniformGrid;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * The hole divided into squares, each standing for every lie in it, with a layer of them for each
 * state that play reaches. The tee is one more square, after them.
 */
final class LieGrid {
  /** A square is at most this share of the longest roll, so that its lies are much alike. */
  private static final double SHARE_OF_A_ROLL = 1.0 / 60;

  /** On the slowest ground, a shot must still be able to leave its square. */
  private static final double SHARE_OF_A_SLOW_ROLL = 0.5;

  /** Contoured ground changes quickly, so there it is also at most this many cup radii. */
  private static final double CUP_RADII = 5;

  final PhysicsScene scene;
  final UniformGrid grid;
  final StateGraph states;
  final int tee;

  private final Position start;
  private final List<LieLayer> layers;
  private final Map<String, Integer> layerOfState = new ConcurrentHashMap<>();

  LieGrid(PhysicsScene scene, double tile, int mostSquares) {
    this(scene, scene.layout().tee(), tile, mostSquares);
  }

  LieGrid(PhysicsScene scene, Point from, double tile, int mostSquares) {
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
    start = new Position(from, scene.state());
    states = StateGraph.explore(scene, start, tile);
    layers =
        states.reached().stream().map(state -> new LieLayer(scene.inState(state), grid)).toList();
    tee = layers.size() * grid.size();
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
    return tee + 1;
  }

  int stateCount() {
    return layers.size();
  }

  int playableSquares() {
    return layers.stream().mapToInt(LieLayer::playableSquares).sum();
  }

  boolean isPlayable(int square) {
    return square == tee || square >= 0 && layerOf(square).isPlayable(square % grid.size());
  }

  /** Whether it is playable, and a ball can also stay in it. */
  boolean holdsBall(int square) {
    return square == tee || square >= 0 && layerOf(square).holdsBall(square % grid.size());
  }

  /** The squares beside one that a ball can roll to from it. */
  int[] neighbours(int square) {
    int[] near = square == tee ? new int[0] : layerOf(square).neighbours(square % grid.size());
    for (int i = 0; i < near.length; i++) {
      near[i] += square - square % grid.size();
    }
    return near;
  }

  /** The square so many columns and rows from another in its layer; -1 beyond the border. */
  int step(int square, int right, int down) {
    int next = grid.step(square % grid.size(), right, down);
    return next < 0 ? next : next + square - square % grid.size();
  }

  Point centreOf(int square) {
    return grid.centreOf(square == tee ? grid.size() : square % grid.size());
  }

  /** The lie that stands for a playable square. */
  Position placeOf(int square) {
    return square == tee
        ? start
        : new Position(
            layerOf(square).placeOf(square % grid.size()), layerOf(square).scene.state());
  }

  /** In every layer. */
  IntStream squaresAt(Point place) {
    return states.reached().stream().mapToInt(state -> squareAt(place.x(), place.y(), state));
  }

  int squareOf(Position position) {
    return squareAt(position.lie().x(), position.lie().y(), position.state());
  }

  /** A state that the survey missed counts as the one that is most like it. */
  int squareAt(double x, double y, String state) {
    int layer = layers.size() == 1 ? 0 : layerOfState.computeIfAbsent(state, states::nearest);
    return layer * grid.size() + layers.get(layer).squareAt(x, y);
  }

  private LieLayer layerOf(int square) {
    return layers.get(square / grid.size());
  }
}
