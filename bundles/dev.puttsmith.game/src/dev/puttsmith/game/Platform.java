package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A raft whose middle goes to and fro between two places. */
public record Platform(Point at, Point to, Dials dials, DeviceInfo info) implements SpanningDevice {

  /** One without a name or properties. */
  public Platform(Point at, Point to, Dials dials) {
    this(at, to, dials, DeviceInfo.NONE);
  }

  public PlatformFixture fixtureOn(Hole hole) {
    return atScale(hole.scale());
  }

  public PlatformFixture atScale(double scale) {
    return new PlatformFixture(
        new Point(at.x() * scale, at.y() * scale),
        new Point(to.x() * scale, to.y() * scale),
        dials.get(PlatformDials.LENGTH) * scale,
        dials.get(PlatformDials.WIDTH) * scale,
        dials.get(PlatformDials.PERIOD),
        dials.get(PlatformDials.PHASE));
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    return List.of(fixtureOn(hole));
  }

  /** All that it passes over. */
  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.polygon(atScale(1).zone().orElseThrow().core());
  }

  @Override
  public Platform between(Point newAt, Point newTo) {
    return new Platform(newAt, newTo, dials, info);
  }

  @Override
  public Platform withDials(Dials newDials) {
    return new Platform(at, to, newDials, info);
  }

  @Override
  public List<Dial> dialsOfKind() {
    return PlatformDials.DIALS;
  }

  @Override
  public String keyword() {
    return "platform";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.platform(this);
  }

  @Override
  public Platform withInfo(DeviceInfo newInfo) {
    return new Platform(at, to, dials, newInfo);
  }
}
