package dev.puttsmith.game;

import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Hazard;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.SurfaceOverrides;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;

/**
 * A wall along a path. An end that touches another wall leaves no gap.
 *
 * @param oneWay whether it lets a ball through from the left of its path to the right
 */
public record Bank(ShapePath path, Dials dials, boolean oneWay, DeviceInfo info)
    implements PathDevice {

  /** One without a name or properties. */
  public Bank(ShapePath path, Dials dials, boolean oneWay) {
    this(path, dials, oneWay, DeviceInfo.NONE);
  }

  /** A plain, straight one. */
  public Bank(Point at, Point to) {
    this(ShapePath.through(List.of(at, to)), Dials.NONE, false);
  }

  /** Its last point. */
  public Point to() {
    return path.end();
  }

  public double thickness() {
    return dials.get(BankDials.THICKNESS);
  }

  @Override
  public List<PathLeg> legs() {
    return path.legs().stream().filter(leg -> leg.from().distanceTo(leg.to()) > 0).toList();
  }

  @Override
  public Bank withPath(ShapePath newPath) {
    return new Bank(newPath, dials, oneWay, info);
  }

  @Override
  public Bank withDials(Dials newDials) {
    return new Bank(path, newDials, oneWay, info);
  }

  @Override
  public List<Dial> dialsOfKind() {
    return BankDials.DIALS;
  }

  @Override
  public double valueOn(Hole hole, Dial dial) {
    PhysicsProfile physics = hole.physics();
    if (dial.equals(BankDials.HEIGHT)) {
      return dials.get(dial, physics.get(PhysicsConstant.RAIL_HEIGHT) / hole.scale());
    } else if (dial.equals(BankDials.BOUNCE)) {
      return dials.get(dial, physics.get(PhysicsConstant.RAIL_BOUNCE));
    }
    return dials.get(
        dial,
        dial.equals(BankDials.GRIP) ? physics.get(PhysicsConstant.RAIL_GRIP) : dial.standard());
  }

  /** A mirror swaps left and right. */
  @Override
  public Bank turned(Orientation orientation, UnaryOperator<Point> places) {
    ShapePath turned = path.map(places);
    return withPath(oneWay && orientation.mirrored() ? turned.reversed() : turned);
  }

  /** One for each leg. */
  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    double top =
        dials.states(BankDials.HEIGHT)
            ? dials.get(BankDials.HEIGHT) * hole.scale()
            : hole.physics().get(PhysicsConstant.RAIL_HEIGHT);
    SurfaceOverrides finish =
        new SurfaceOverrides(
            OptionalDouble.empty(),
            dials.stated(BankDials.BOUNCE),
            dials.stated(BankDials.GRIP),
            0,
            new Point(0, 0),
            Hazard.USUAL);
    return legs().stream()
        .<Fixture>map(
            leg ->
                new BankFixture(hole.toScene(leg), thickness() * hole.scale(), top, finish, oneWay))
        .toList();
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return legs().isEmpty()
        ? Footprint.disc(at(), thickness() / 2)
        : Footprint.along(legs(), thickness() / 2);
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }

  @Override
  public boolean blocks() {
    return true;
  }

  @Override
  public String keyword() {
    return "bank";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bank(this);
  }

  @Override
  public Bank withInfo(DeviceInfo newInfo) {
    return new Bank(path, dials, oneWay, newInfo);
  }
}
