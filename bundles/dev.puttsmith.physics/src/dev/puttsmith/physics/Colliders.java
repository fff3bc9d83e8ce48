package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A layout as the ball's centre meets it, when rolling or when in flight. */
final class Colliders implements Fixture.Visitor<Boolean> {
  private static final double UNCLEARABLE = Double.POSITIVE_INFINITY;

  final List<Collider> fixed = new ArrayList<>();
  final List<Bar> bars = new ArrayList<>();
  private final double ballRadius;
  private final boolean rolling;

  private Colliders(Layout layout, Profile profile, Ground ground, boolean rolling) {
    ballRadius = profile.get(Constant.BALL_RADIUS);
    this.rolling = rolling;
    addWalls(layout.walls());
    for (Segment seam : layout.seams()) {
      if (!rolling || canBeRolledOver(seam, ground)) {
        fixed.add(Collider.seam(seam));
        fixed.add(Collider.seam(new Segment(seam.to(), seam.from())));
      }
    }
    for (Fixture fixture : layout.fixtures()) {
      fixture.accept(this);
    }
    if (rolling) {
      fixed.add(
          Collider.ring(
              Collider.Kind.CUP, layout.cup(), profile.get(Constant.CUP_RADIUS), UNCLEARABLE));
    }
  }

  static Colliders rolling(Layout layout, Profile profile, Ground ground) {
    return new Colliders(layout, profile, ground, true);
  }

  static Colliders flying(Layout layout, Profile profile, Ground ground) {
    return new Colliders(layout, profile, ground, false);
  }

  private void addWalls(List<Wall> walls) {
    Map<Point, List<Wall>> byStart = new HashMap<>();
    for (Wall wall : walls) {
      fixed.add(Collider.wall(wall.face(), ballRadius, topOf(wall)));
      byStart.computeIfAbsent(wall.face().from(), start -> new ArrayList<>()).add(wall);
    }
    for (Wall wall : walls) {
      Point corner = wall.face().to();
      Point normal = wall.face().normal();
      for (Wall next : byStart.getOrDefault(corner, List.of())) {
        Point beyond = next.face().to();
        if (normal.x() * (beyond.x() - corner.x()) + normal.y() * (beyond.y() - corner.y()) < 0) {
          fixed.add(
              Collider.ring(
                  Collider.Kind.CORNER, corner, ballRadius, Math.min(topOf(wall), topOf(next))));
        }
      }
    }
  }

  /** A rolling ball is kept in by rails and blocks even from high on a ramp. */
  private double topOf(Wall wall) {
    return rolling && wall.kind() != Wall.Kind.RAMP ? UNCLEARABLE : wall.top();
  }

  /** The seams at the foot of rails and blocks are not: the wall comes first. */
  private static boolean canBeRolledOver(Segment seam, Ground ground) {
    double x = (seam.from().x() + seam.to().x()) / 2;
    double y = (seam.from().y() + seam.to().y()) / 2;
    double dx = seam.normal().x() * Collider.SLACK;
    double dy = seam.normal().y() * Collider.SLACK;
    return ground.at(x + dx, y + dy).open() && ground.at(x - dx, y - dy).open();
  }

  @Override
  public Boolean bumper(Bumper bumper) {
    return fixed.add(
        Collider.ring(
            Collider.Kind.BUMPER, bumper.centre(), bumper.radius() + ballRadius, bumper.top()));
  }

  @Override
  public Boolean portal(Portal portal) {
    return rolling && fixed.add(Collider.portal(portal));
  }

  @Override
  public Boolean slider(Slider slider) {
    return bars.add(new Bar(slider, ballRadius));
  }
}
