package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PipeFixture;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A mouth in the ground, and an outlet. */
public record Pipe(Point at, Point to, Dials dials, DeviceInfo info) implements SpanningDevice {

  /** One without a name or properties. */
  public Pipe(Point at, Point to, Dials dials) {
    this(at, to, dials, DeviceInfo.NONE);
  }

  public PipeFixture fixtureOn(Hole hole) {
    return new PipeFixture(
        hole.toScene(at),
        dials.get(PipeDials.RADIUS) * hole.scale(),
        hole.toScene(to),
        valueOn(hole, PipeDials.EXIT),
        dials.scaled(PipeDials.LEVEL, hole.scale()));
  }

  @Override
  public double valueOn(Hole hole, Dial dial) {
    return dial.equals(PipeDials.EXIT) ? dials.get(dial, at.angleTo(to)) : dials.get(dial);
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    return List.of(fixtureOn(hole));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    double radius = dials.get(PipeDials.RADIUS);
    return Footprint.disc(at, radius).and(Footprint.disc(to, radius));
  }

  @Override
  public Pipe between(Point newAt, Point newTo) {
    return new Pipe(newAt, newTo, dials, info);
  }

  @Override
  public Pipe withDials(Dials newDials) {
    return new Pipe(at, to, newDials, info);
  }

  @Override
  public List<Dial> dialsOfKind() {
    return PipeDials.DIALS;
  }

  @Override
  public String keyword() {
    return "pipe";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.pipe(this);
  }

  @Override
  public Pipe withInfo(DeviceInfo newInfo) {
    return new Pipe(at, to, dials, newInfo);
  }
}
