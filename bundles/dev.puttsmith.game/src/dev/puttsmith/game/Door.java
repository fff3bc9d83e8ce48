package dev.puttsmith.game;

import dev.puttsmith.physics.DoorFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * A straight wall that switches work.
 *
 * @param open as the hole starts
 */
public record Door(DeviceInfo info, Point at, Point to, boolean open) implements SpanningDevice {
  public static final double THICKNESS = 0.16;

  public Door(String name, Point at, Point to, boolean open) {
    this(DeviceInfo.NONE.withName(name), at, to, open);
  }

  public DoorFixture fixtureOn(Hole hole) {
    return new DoorFixture(
        name(),
        hole.toScene(new PathLeg(at, to, 0)),
        THICKNESS * hole.scale(),
        hole.physics().get(PhysicsConstant.BLOCK_HEIGHT),
        open);
  }

  @Override
  public Door between(Point newAt, Point newTo) {
    return new Door(info, newAt, newTo, open);
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    return List.of(fixtureOn(hole));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.line(at, to, THICKNESS / 2);
  }

  @Override
  public boolean blocks() {
    return true;
  }

  @Override
  public String keyword() {
    return "door";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.door(this);
  }

  @Override
  public boolean needsName() {
    return true;
  }

  @Override
  public Door withInfo(DeviceInfo newInfo) {
    return new Door(newInfo, at, to, open);
  }
}
