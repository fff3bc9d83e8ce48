package dev.puttsmith.mesh;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.BouncePad;
import dev.puttsmith.game.CupBell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.FreeBumper;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Pickup;
import dev.puttsmith.game.Pinwheel;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Stone;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.physics.Prize;
import java.util.List;

/**
 * Passes each device to the class that builds its mesh. Each visit returns the parts that disappear when the ball takes a pickup.
 *
 * @param number the device's position among those of the hole, from 1, for the names of its parts
 */
record Machines(Plot plot, Kit kit, int number) implements Device.Visitor<List<Part>> {
  @Override
  public List<Part> gate(Gate gate) {
    new Gates(plot, kit).build(gate.fixtureOn(plot.hole()), "gate-" + number);
    return List.of();
  }

  @Override
  public List<Part> bank(Bank bank) {
    new Woodwork(plot, kit).plank(bank.fixtureOn(plot.hole()));
    return List.of();
  }

  @Override
  public List<Part> portalPair(PortalPair pair) {
    new Portals(plot, kit).build(pair, "portal-" + number);
    return List.of();
  }

  @Override
  public List<Part> bumper(FreeBumper bumper) {
    new Bumpers(plot, kit).build(bumper.fixtureOn(plot.hole()), bumper.art());
    return List.of();
  }

  @Override
  public List<Part> pad(BouncePad pad) {
    new Pads(plot, kit).build(pad.fixtureOn(plot.hole()), pad.art(), nameOf(pad));
    return List.of();
  }

  @Override
  public List<Part> fan(Fan fan) {
    new Fans(plot, kit).build(fan.fixtureOn(plot.hole()), fan.art(), nameOf(fan));
    return List.of();
  }

  @Override
  public List<Part> wheel(WaterWheel wheel) {
    new Wheels(plot, kit).build(wheel.fixtureOn(plot.hole()), wheel.art(), nameOf(wheel));
    return List.of();
  }

  @Override
  public List<Part> windmill(Windmill mill) {
    if (plot.hasMap()) {
      new Mills(plot, kit).build(mill.fixtureOn(plot.hole()), mill.art(), nameOf(mill));
    } else {
      new DutchMill(plot, kit, mill.fixtureOn(plot.hole())).build(mill.art(), nameOf(mill));
    }
    return List.of();
  }

  @Override
  public List<Part> pickup(Pickup pickup) {
    Prize prize = pickup.fixtureOn(plot.hole());
    return List.of(new Hearts(plot, kit).build(prize, pickup.art(), nameOf(pickup)));
  }

  @Override
  public List<Part> stone(Stone stone) {
    new Posts(plot, kit).stone(stone.fixtureOn(plot.hole()), stone.art());
    return List.of();
  }

  @Override
  public List<Part> pinwheel(Pinwheel pinwheel) {
    new Posts(plot, kit)
        .pinwheel(pinwheel.fixtureOn(plot.hole()), pinwheel.art(), nameOf(pinwheel));
    return List.of();
  }

  @Override
  public List<Part> bell(CupBell bell) {
    new Posts(plot, kit).bell(bell.fixtureOn(plot.hole()), bell.art());
    return List.of();
  }

  private String nameOf(Gadget gadget) {
    return gadget.kind().keyword() + "-" + number;
  }
}
