package dev.puttsmith.exchange.svg;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.BellFixture;
import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PickupFixture;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
import java.util.List;

/** Draws each kind of fixture from above. */
record SvgFixtureShapes(SvgHoleShapes marks) implements Fixture.Visitor<MarkupElement> {
  @Override
  public MarkupElement bumper(BumperFixture bumper) {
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
  public MarkupElement portal(PortalFixture portal) {
    Point at = marks.hole().toTiles(portal.centre());
    Tile tile = marks.hole().map().tileAt(Cell.at(at.x(), at.y()));
    boolean cyan = tile == Tile.CYAN_PORTAL || tile == Tile.CYAN_PARTNER;
    return marks
        .disc(cyan ? "portal cyan" : "portal", portal.centre(), portal.radius())
        .tip(tile.partner().isPresent() ? tile.label() : "Portal");
  }

  @Override
  public MarkupElement gate(GateFixture gateFixture) {
    return new MarkupElement("g")
        .tip("Gate")
        .add(
            bar("sweep", gateFixture, gateFixture.centre(), gateFixture.reach()),
            bar("gate", gateFixture, gateFixture.centreAt(0), gateFixture.length() / 2));
  }

  @Override
  public MarkupElement bank(BankFixture bank) {
    return marks.line("rail", bank.line().from(), bank.line().to(), bank.thickness()).tip("Bank");
  }

  @Override
  public MarkupElement bouncePad(BouncePadFixture pad) {
    return new MarkupElement("g")
        .tip(DeviceKind.PAD.label())
        .add(marks.disc("pad", pad.centre(), pad.radius()), marks.arrow(pad.centre(), pad.angle()));
  }

  @Override
  public MarkupElement fan(FanFixture fan) {
    return new MarkupElement("g")
        .tip(DeviceKind.FAN.label())
        .add(
            MarkupElement.path("wind", marks.through(fan.area()) + "Z"),
            marks.disc("fan", fan.centre(), fan.radius()),
            marks.arrow(fan.centre(), fan.angle()));
  }

  @Override
  public MarkupElement waterWheel(WaterWheelFixture wheel) {
    return marks.disc("wheel", wheel.centre(), wheel.radius()).tip(DeviceKind.WHEEL.label());
  }

  @Override
  public MarkupElement windmill(WindmillFixture windmillFixture) {
    MarkupElement house = new MarkupElement("g").tip(DeviceKind.WINDMILL.label());
    windmillFixture
        .wings()
        .forEach(wing -> house.add(MarkupElement.path("windmill", marks.through(wing) + "Z")));
    return house.add(
        marks.line("gate", windmillFixture.door().from(), windmillFixture.door().to(), 0));
  }

  @Override
  public MarkupElement pickup(PickupFixture pickup) {
    return marks.disc("pickup", pickup.centre(), pickup.radius()).tip(DeviceKind.PICKUP.label());
  }

  @Override
  public MarkupElement loop(LoopFixture loop) {
    Point back =
        FeatureRegion.between(loop.entry(), loop.exit(), 0.75)
            .towards(loop.angle(), -loop.radius(), 0);
    Point front =
        FeatureRegion.between(loop.entry(), loop.exit(), 0.25)
            .towards(loop.angle(), loop.radius(), 0);
    return marks.line("loop", back, front, loop.width()).tip("Loop");
  }

  @Override
  public MarkupElement pinwheel(PinwheelFixture pinwheelFixture) {
    MarkupElement pinwheel =
        new MarkupElement("g")
            .tip(DeviceKind.PINWHEEL.label())
            .add(marks.disc("wheel", pinwheelFixture.centre(), pinwheelFixture.reach()));
    for (int arm = 0; arm < pinwheelFixture.arms(); arm++) {
      pinwheel.add(
          MarkupElement.path(
              "arm",
              marks.through(
                  List.of(pinwheelFixture.centre(), pinwheelFixture.armAt(arm, 0).to()))));
    }
    return pinwheel;
  }

  @Override
  public MarkupElement bell(BellFixture bell) {
    return marks.disc("pad", bell.centre(), bell.radius()).tip(DeviceKind.BELL.label());
  }

  private MarkupElement bar(String styleClass, GateFixture gateFixture, Point middle, double half) {
    double dx = gateFixture.axis().x() * half;
    double dy = gateFixture.axis().y() * half;
    return marks.line(
        styleClass, middle.plus(-dx, -dy), middle.plus(dx, dy), gateFixture.thickness());
  }
}
