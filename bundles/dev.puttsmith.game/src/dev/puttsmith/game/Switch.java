package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.SwitchFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A disc in the ground, and the names of the doors that it works. */
public record Switch(
    DeviceInfo info,
    Point at,
    List<String> opens,
    List<String> shuts,
    List<String> toggles,
    Dials dials)
    implements Device {
  public Switch {
    opens = List.copyOf(opens);
    shuts = List.copyOf(shuts);
    toggles = List.copyOf(toggles);
  }

  public Switch(
      String name,
      Point at,
      List<String> opens,
      List<String> shuts,
      List<String> toggles,
      Dials dials) {
    this(DeviceInfo.NONE.withName(name), at, opens, shuts, toggles, dials);
  }

  /** One that works nothing yet. */
  public Switch(String name, Point at) {
    this(name, at, List.of(), List.of(), List.of(), Dials.NONE);
  }

  /** All that it works. */
  public List<String> doors() {
    return Stream.of(opens, shuts, toggles).flatMap(List::stream).toList();
  }

  /** With each of its lists of doors changed in the same way. */
  public Switch rewired(UnaryOperator<List<String>> change) {
    return new Switch(
        info, at, change.apply(opens), change.apply(shuts), change.apply(toggles), dials);
  }

  @Override
  public Switch relinked(UnaryOperator<String> names) {
    return rewired(doors -> doors.stream().map(names).filter(door -> !door.isEmpty()).toList());
  }

  /** It then changes that door from how it starts, unless it works it already. */
  public Switch wiredTo(Door door) {
    if (doors().contains(door.name())) {
      return this;
    }
    List<String> more = new ArrayList<>(door.open() ? shuts : opens);
    more.add(door.name());
    return new Switch(
        info, at, door.open() ? opens : more, door.open() ? more : shuts, toggles, dials);
  }

  public SwitchFixture fixtureOn(Hole hole) {
    return new SwitchFixture(
        hole.toScene(at),
        dials.get(SwitchDials.RADIUS) * hole.scale(),
        opens,
        shuts,
        toggles,
        dials.get(SwitchDials.FOR));
  }

  @Override
  public Switch withDials(Dials newDials) {
    return new Switch(info, at, opens, shuts, toggles, newDials);
  }

  @Override
  public Switch movedTo(Point place) {
    return new Switch(info, place, opens, shuts, toggles, dials);
  }

  @Override
  public Switch turned(Orientation orientation, UnaryOperator<Point> places) {
    return movedTo(places.apply(at));
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    return List.of(fixtureOn(hole));
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    return Footprint.disc(at, dials.get(SwitchDials.RADIUS));
  }

  @Override
  public List<Dial> dialsOfKind() {
    return SwitchDials.DIALS;
  }

  @Override
  public String keyword() {
    return "switch";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.pressSwitch(this);
  }

  @Override
  public boolean needsName() {
    return true;
  }

  @Override
  public Switch withInfo(DeviceInfo newInfo) {
    return new Switch(newInfo, at, opens, shuts, toggles, dials);
  }
}
