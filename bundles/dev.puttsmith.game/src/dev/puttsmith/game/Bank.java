package dev.puttsmith.game;

import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;
import java.util.function.UnaryOperator;

/** A thin wall between any two points. An end that touches another wall leaves no gap. */
public record Bank(Point at, Point to) implements Device {
  public static final double THICKNESS = 0.12;

  @Override
  public Bank movedTo(Point place) {
    return new Bank(place, to.plus(place.x() - at.x(), place.y() - at.y()));
  }

  @Override
  public Bank turned(Orientation orientation, UnaryOperator<Point> places) {
    return new Bank(places.apply(at), places.apply(to));
  }

  public BankFixture fixtureOn(Hole hole) {
    return new BankFixture(
        new Segment(hole.toScene(at), hole.toScene(to)),
        THICKNESS * hole.scale(),
        hole.physics().get(PhysicsConstant.RAIL_HEIGHT));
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
  public Footprint solidsOn(Hole hole) {
    return footprintOn(hole);
  }

  @Override
  public boolean blocks() {
    return true;
  }

  @Override
  public String label() {
    return "Bank";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.bank(this);
  }
}
