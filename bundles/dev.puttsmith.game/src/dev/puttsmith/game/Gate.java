package dev.puttsmith.game;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Slider;

/**
 * A bar that slides along its own length, to {@code amplitude * sin(speed * t + phase)}.
 *
 * @param speed radians a second
 * @param phase radians
 * @param angle degrees clockwise from lying across the map
 */
public record Gate(
    Point at, double length, double amplitude, double speed, double phase, double angle)
    implements Device {
  @Override
  public Gate movedTo(Point place) {
    return new Gate(place, length, amplitude, speed, phase, angle);
  }

  @Override
  public Slider fixtureOn(Hole hole) {
    double scale = hole.scale();
    return new Slider(
        hole.toScene(at),
        angle,
        length * scale,
        hole.physics().get(Constant.GATE_THICKNESS),
        hole.physics().get(Constant.GATE_HEIGHT),
        amplitude * scale,
        speed,
        phase);
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.gate(this);
  }
}
