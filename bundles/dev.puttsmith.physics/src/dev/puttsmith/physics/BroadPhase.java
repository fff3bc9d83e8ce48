package dev.puttsmith.physics;

import java.util.Arrays;
import java.util.List;

/**
 * For each square of a grid and each sector of the compass, the few colliders within a horizon that
 * a ball may run into. One look-up then replaces a walk through a spatial index.
 *
 * <p>Each list is made when a ball first needs it, since the preview builds a scene at every edit
 * and plays few shots. Threads may race to make one: all get the same, in final fields.
 */
final class BroadPhase {
  /** The horizon is set so that about this many colliders are within it, all round. */
  private static final double WITHIN_HORIZON = 48;

  private static final int SQUARES_TO_HORIZON = 4;

  /** The chords round shaped ground come in crowds, which smaller squares tell apart. */
  private static final int SHAPED_FINENESS = 2;

  private static final int LEAST_SQUARES = 400;

  /** Narrow sectors make casts quicker; a large scene has wide ones to save memory. */
  private static final int MOST_SIGHTS = 40_000;

  private static final int MOST_SECTORS_A_QUADRANT = 4;

  /** Beyond this, blocks are coarse: listing each collider in all near it costs too much memory. */
  private static final int MANY_COLLIDERS = 50_000;

  /** Shared by all squares that have none. */
  private static final GateCollider[] NO_BARS = {};

  /** On a vast map the lists would fill any heap, so after so many they are dropped. */
  private static final int MOST_LISTS = 200_000;

  private record Nearby(Collider[] colliders) {}

  /** No stretch may be longer. */
  final double horizon;

  final boolean hasGates;
  final List<PinwheelCollider> pinwheels;

  private final UniformGrid grid;
  private final int perQuadrant;
  private final double sectorScale;
  private final SortedColliders[] sights;
  private final Nearby[] touching;
  private final GateCollider[][] gates;
  private final double spread;
  private final UniformGrid blocks;
  private final List<List<Collider>> inRange;

  /** Threads may race to count, which changes only when the lists are dropped. */
  private int lists;

  BroadPhase(ColliderFactory all, Bounds bounds, boolean shaped) {
    double area = bounds.width() * bounds.height();
    int count = all.fixed.size() + all.gates.size();
    hasGates = !all.gates.isEmpty();
    pinwheels = all.pinwheels;
    horizon =
        count <= WITHIN_HORIZON
            ? bounds.width() + bounds.height()
            : Math.sqrt(WITHIN_HORIZON * area / (Math.PI * count));
    grid =
        new UniformGrid(
            bounds,
            Math.min(
                horizon / (SQUARES_TO_HORIZON * (shaped ? SHAPED_FINENESS : 1)),
                Math.sqrt(area / LEAST_SQUARES)));
    perQuadrant =
        Math.max(
            2,
            Math.min(MOST_SECTORS_A_QUADRANT, MOST_SIGHTS * (shaped ? 2 : 1) / (4 * grid.size())));
    sectorScale = perQuadrant / (2 + Collider.STEP_OVER);
    sights = new SortedColliders[grid.size() * 4 * perQuadrant];
    touching = new Nearby[grid.size()];
    gates =
        grid
            .sort(
                all.gates,
                gate -> Bounds.around(gate.x, gate.y, gate.sweepAlong + gate.sweepAcross + horizon))
            .stream()
            .map(near -> near.toArray(NO_BARS))
            .toArray(GateCollider[][]::new);
    spread = grid.side() * Math.sqrt(0.5) + Collider.SLACK * (1 + horizon);
    blocks = new UniformGrid(bounds, count > MANY_COLLIDERS ? 4 * horizon : horizon);
    inRange =
        blocks.sort(
            all.fixed,
            collider -> boundsOf(collider).grown(Math.max(horizon, collider.depth) + 2 * spread));
  }

  /** What the ball may meet on its heading. */
  SortedColliders ahead(BallState ball) {
    int quadrant = sign(ball.dx) + 2 * sign(ball.dy);
    int part = (int) ((Math.abs(ball.dx) - Math.abs(ball.dy) + 1) * sectorScale);
    int index = (grid.squareAt(ball.x, ball.y) * 4 + quadrant) * perQuadrant + part;
    SortedColliders sorted = sights[index];
    if (sorted == null) {
      sorted = sorted(index);
      sights[index] = sorted;
    }
    return sorted;
  }

  /** What a ball at this point may overlap. */
  Collider[] touching(double x, double y) {
    int square = grid.squareAt(x, y);
    Nearby nearby = touching[square];
    if (nearby == null) {
      nearby = nearby(square);
      touching[square] = nearby;
    }
    return nearby.colliders();
  }

  private void makeRoom() {
    if (++lists > MOST_LISTS) {
      lists = 0;
      Arrays.fill(sights, null);
      Arrays.fill(touching, null);
    }
  }

  private SortedColliders sorted(int index) {
    makeRoom();
    Point eye = grid.centreOf(index / (4 * perQuadrant));
    int sector = index % (4 * perQuadrant);
    return new RayBundle(eye, spread, heading(sector, 0), heading(sector, 1))
        .collidersWithin(inRangeOf(eye), horizon);
  }

  private Nearby nearby(int square) {
    makeRoom();
    Point eye = grid.centreOf(square);
    return new Nearby(
        inRangeOf(eye).stream()
            .filter(collider -> boundsOf(collider).grown(spread + collider.depth).contains(eye))
            .toArray(Collider[]::new));
  }

  private List<Collider> inRangeOf(Point eye) {
    return inRange.get(blocks.squareAt(eye.x(), eye.y()));
  }

  /** The bars that may sweep within the horizon of this point. */
  GateCollider[] gatesNear(double x, double y) {
    return gates[grid.squareAt(x, y)];
  }

  private static int sign(double value) {
    return (int) (Double.doubleToRawLongBits(value) >>> 63);
  }

  /** One of a sector's two sides. Within a quadrant, sectors are equal steps of |dx| − |dy|. */
  private Point heading(int sector, int side) {
    int quadrant = sector / perQuadrant;
    double difference = 2.0 * (sector % perQuadrant + side) / perQuadrant - 1;
    double sum = Math.sqrt(2 - difference * difference);
    return new Point(
        (sum + difference) / (quadrant % 2 == 0 ? 2 : -2),
        (sum - difference) / (quadrant < 2 ? 2 : -2));
  }

  private static Bounds boundsOf(Collider collider) {
    return Bounds.around(collider.x, collider.y, collider.radius)
        .with(Bounds.around(collider.endX, collider.endY, collider.radius));
  }
}
