package dev.puttsmith.physics;

/**
 * A bar that slides back and forth along its own length.
 *
 * @param angle degrees clockwise from lying across the map
 * @param speed radians a second
 */
public record GateFixture(
    Point centre,
    double angle,
    double length,
    double thickness,
    double top,
    double amplitude,
    double speed,
    double phase)
    implements Fixture {
  /** The unit vector along which it lies and slides. */
  public Point axis() {
    return new Point(Trig.cosDegrees(angle), Trig.sinDegrees(angle));
  }

  /** How far along its axis it is from its centre at this time. */
  public double offsetAt(double time) {
    return amplitude * Trig.sin(speed * time + phase);
  }

  public Point centreAt(double time) {
    Point axis = axis();
    double offset = offsetAt(time);
    return new Point(centre.x() + axis.x() * offset, centre.y() + axis.y() * offset);
  }

  /** Half the length of the strip that it sweeps. */
  public double reach() {
    return length / 2 + Math.abs(amplitude);
  }

  public boolean moves() {
    return amplitude != 0 && speed != 0;
  }

  @Override
  public double cycle() {
    return moves() ? 2 * Math.PI / Math.abs(speed) : 0;
  }

  @Override
  public String keyword() {
    return "gate";
  }

  @Override
  public Effect effect() {
    double dx = axis().x() * reach();
    double dy = axis().y() * reach();
    Segment sweep = new Segment(centre.plus(-dx, -dy), centre.plus(dx, dy));
    return new Effect(ShotEvent.Kind.GATE, ConvexShape.bar(sweep, 2 * thickness));
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    ColliderBaseFinder bases = colliders.baseFinder;
    colliders.gates.add(
        new GateCollider(
            this,
            colliders.ballRadius,
            true,
            bases.highestNear(centre, reach()),
            bases.under(centre)));
  }
}
