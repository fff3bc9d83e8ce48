package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A bar that slides along its own length, to {@code amplitude * sin(speed * t + phase)}.
 *
 * @param speed radians a second
 * @param phase radians
 * @param angle degrees clockwise from lying across the map
 */
public record Gate(
    Point at,
    double length,
    double amplitude,
    double speed,
    double phase,
    double angle,
    DeviceInfo info)
    implements Device {

  /** One without a name or properties. */
  public Gate(Point at, double length, double amplitude, double speed, double phase, double angle) {
    this(at, length, amplitude, speed, phase, angle, DeviceInfo.NONE);
  }

  @Override
  public Gate movedTo(Point place) {
    return new Gate(place, length, amplitude, speed, phase, angle, info);
  }

  /** Its angle says which way it sets off too, so a mirrored gate gets 180 degrees, not 0. */
  @Override
  public Gate turned(Orientation orientation, UnaryOperator<Point> places) {
    double turned = orientation.ofBearing(angle + 90) - 90;
    return new Gate(
        places.apply(at),
        length,
        amplitude,
        speed,
        phase,
        turned < 0 ? turned + 360 : turned,
        info);
  }

  public GateFixture fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new GateFixture(
        hole.toScene(at),
        angle,
        length * scale,
        hole.physics().get(PhysicsConstant.GATE_THICKNESS),
        hole.physics().get(PhysicsConstant.GATE_HEIGHT),
        amplitude * scale,
        speed,
        phase);
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    return List.of(fixtureOn(hole));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    GateFixture bar = fixtureOn(hole);
    double along = (bar.moves() ? bar.reach() : bar.length() / 2) / hole.scale();
    double across = bar.thickness() / 2 / hole.scale();
    Point centre = bar.moves() ? at : hole.toTiles(bar.centreAt(0));
    return Footprint.polygon(centre.oblong(angle, -across, across, -along, along));
  }

  @Override
  public Footprint solidsOn(Hole hole) {
    return fixtureOn(hole).moves() ? Footprint.NONE : footprintOn(hole);
  }

  @Override
  public boolean blocks() {
    return true;
  }

  @Override
  public String keyword() {
    return "gate";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.gate(this);
  }

  @Override
  public Gate withInfo(DeviceInfo newInfo) {
    return new Gate(at, length, amplitude, speed, phase, angle, newInfo);
  }
}
