package dev.puttsmith.exchange.svg;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Blower;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Plank;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Spinner;
import dev.puttsmith.physics.Turbine;
import java.util.List;

/** Draws each kind of fixture from above. */
record FixtureMarks(HoleMarks marks) implements Fixture.Visitor<Tag> {
  @Override
  public Tag bumper(Bumper bumper) {
    boolean stone =
        marks.hole().devices().stream()
            .anyMatch(
                device ->
                    device instanceof Stone && device.fixturesOn(marks.hole()).contains(bumper));
    return marks
        .disc(stone ? "stone" : "bumper", bumper.centre(), bumper.radius())
        .tip((stone ? DeviceKind.STONE : DeviceKind.BUMPER).label());
  }

  @Override
  public Tag portal(Portal portal) {
    Point at = marks.hole().toTiles(portal.centre());
    Tile tile = marks.hole().map().tileAt(Cell.at(at.x(), at.y()));
    boolean cyan = tile == Tile.CYAN_PORTAL || tile == Tile.CYAN_PARTNER;
    return marks
        .disc(cyan ? "portal cyan" : "portal", portal.centre(), portal.radius())
        .tip(tile.partner().isPresent() ? tile.label() : "Portal");
  }

  @Override
  public Tag slider(Slider slider) {
    return new Tag("g")
        .tip("Gate")
        .add(
            bar("sweep", slider, slider.centre(), slider.reach()),
            bar("gate", slider, slider.centreAt(0), slider.length() / 2));
  }

  @Override
  public Tag plank(Plank plank) {
    return marks
        .line("rail", plank.line().from(), plank.line().to(), plank.thickness())
        .tip("Bank");
  }

  @Override
  public Tag launcher(Launcher pad) {
    return new Tag("g")
        .tip(DeviceKind.PAD.label())
        .add(marks.disc("pad", pad.centre(), pad.radius()), marks.arrow(pad.centre(), pad.angle()));
  }

  @Override
  public Tag blower(Blower fan) {
    return new Tag("g")
        .tip(DeviceKind.FAN.label())
        .add(
            Tag.path("wind", marks.through(fan.area()) + "Z"),
            marks.disc("fan", fan.centre(), fan.radius()),
            marks.arrow(fan.centre(), fan.angle()));
  }

  @Override
  public Tag turbine(Turbine wheel) {
    return marks.disc("wheel", wheel.centre(), wheel.radius()).tip(DeviceKind.WHEEL.label());
  }

  @Override
  public Tag mill(Mill mill) {
    Tag house = new Tag("g").tip(DeviceKind.WINDMILL.label());
    mill.wings().forEach(wing -> house.add(Tag.path("windmill", marks.through(wing) + "Z")));
    return house.add(marks.line("gate", mill.door().from(), mill.door().to(), 0));
  }

  @Override
  public Tag prize(Prize pickup) {
    return marks.disc("pickup", pickup.centre(), pickup.radius()).tip(DeviceKind.PICKUP.label());
  }

  @Override
  public Tag loop(Loop loop) {
    Point back =
        Region.between(loop.entry(), loop.exit(), 0.75).towards(loop.angle(), -loop.radius(), 0);
    Point front =
        Region.between(loop.entry(), loop.exit(), 0.25).towards(loop.angle(), loop.radius(), 0);
    return marks.line("loop", back, front, loop.width()).tip("Loop");
  }

  @Override
  public Tag spinner(Spinner spinner) {
    Tag pinwheel =
        new Tag("g")
            .tip(DeviceKind.PINWHEEL.label())
            .add(marks.disc("wheel", spinner.centre(), spinner.reach()));
    for (int arm = 0; arm < spinner.arms(); arm++) {
      pinwheel.add(
          Tag.path("arm", marks.through(List.of(spinner.centre(), spinner.armAt(arm, 0).to()))));
    }
    return pinwheel;
  }

  @Override
  public Tag bell(Bell bell) {
    return marks.disc("pad", bell.centre(), bell.radius()).tip(DeviceKind.BELL.label());
  }

  private Tag bar(String styleClass, Slider slider, Point middle, double half) {
    double dx = slider.axis().x() * half;
    double dy = slider.axis().y() * half;
    return marks.line(styleClass, middle.plus(-dx, -dy), middle.plus(dx, dy), slider.thickness());
  }
}
