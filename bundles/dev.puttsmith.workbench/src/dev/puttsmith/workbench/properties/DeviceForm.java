package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.dsl.Starter;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Banks;
import dev.puttsmith.workbench.plan.editing.Devices;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Gadgets;
import dev.puttsmith.workbench.plan.editing.Gates;
import dev.puttsmith.workbench.plan.editing.Numbers;
import dev.puttsmith.workbench.plan.editing.Portals;
import dev.puttsmith.workbench.plan.editing.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** A device's entries, with the ranges that the language allows. */
record DeviceForm(Hole hole, int index) implements Device.GadgetVisitor<List<Entry>> {
  static Form of(Hole hole, int index) {
    Device device = hole.devices().get(index);
    DeviceForm form = new DeviceForm(hole, index);
    List<Entry> entries = new ArrayList<>(form.place(device, 0, "Column", "Row"));
    if (Devices.endsOf(device).size() > 1) {
      entries.addAll(form.place(device, 1, "To column", "To row"));
    }
    entries.addAll(device.accept(form));
    long number =
        hole.devices().stream().limit(index + 1).filter(device.getClass()::isInstance).count();
    String measure = device instanceof Bank bank ? " · " + Banks.measure(bank) : "";
    return new Form(device.label() + " " + number + measure, entries);
  }

  @Override
  public List<Entry> gate(Gate gate) {
    return List.of(
        Entry.number(
            "Length",
            Numbers.unitOn(hole.map()),
            "End to end",
            Bounds.GATE_LENGTH,
            gate.length(),
            length -> with(Gates.withLength(gate, length))),
        Entry.number(
            "Amplitude",
            Numbers.unitOn(hole.map()),
            "Travel each way",
            Bounds.GATE_AMPLITUDE,
            gate.amplitude(),
            amplitude -> with(Gates.withAmplitude(gate, amplitude))),
        Entry.number(
            "Speed",
            "rad/s",
            "6.28 is a cycle a second",
            Bounds.GATE_SPEED,
            gate.speed(),
            speed -> with(Gates.withSpeed(gate, speed))),
        Entry.number(
            "Phase",
            "rad",
            "Where its cycle starts",
            Bounds.GATE_PHASE,
            gate.phase(),
            phase -> with(Gates.withPhase(gate, phase))),
        Entry.number(
            "Angle",
            "°",
            "Clockwise from across",
            Bounds.ANGLE,
            gate.angle(),
            angle -> with(Gates.withAngle(gate, angle))));
  }

  @Override
  public List<Entry> bank(Bank bank) {
    return List.of();
  }

  @Override
  public List<Entry> portalPair(PortalPair pair) {
    return List.of(
        Entry.text(
                "Name",
                "What tells it from the hole's other pairs",
                pair.name(),
                name -> named(pair, name.strip()))
            .halved(),
        Entry.number(
                "Exit",
                "°",
                "The aim with which the ball leaves the second portal",
                Bounds.ANGLE,
                pair.exit().orElse(0),
                exit -> with(Portals.with(pair, pair.oneWay(), OptionalDouble.of(exit))))
            .optional(
                pair.exit().isPresent(),
                "empty to keep its own",
                with(Portals.with(pair, pair.oneWay(), OptionalDouble.empty()))),
        Entry.tick(
            "One way",
            "Whether the second portal only lets the ball out",
            pair.oneWay(),
            oneWay -> with(Portals.with(pair, oneWay, pair.exit()))));
  }

  @Override
  public List<Entry> gadget(Gadget gadget) {
    return gadget.kind().dials().stream()
        .map(
            dial ->
                Entry.of(
                        dial,
                        Numbers.unitOn(hole.map()),
                        gadget.valueOn(hole, dial),
                        value -> with(Gadgets.with(gadget, dial, value, hole)))
                    .optional(
                        true,
                        "empty for the standard",
                        with(gadget.withDials(gadget.dials().without(dial)))))
        .toList();
  }

  private List<Entry> place(Device device, int end, String column, String row) {
    Point at = Devices.endsOf(device).get(end);
    if (!hole.land().lanes().isEmpty()) {
      return Entry.place(
          end == 0 ? "" : "To ",
          at,
          Numbers.unitOn(hole.map()),
          place -> with(Devices.withEnd(device, end, place)));
    }
    double overhang = Devices.overhangOf(device);
    String meaning = "Whole numbers are the centres of tiles";
    return List.of(
        Entry.number(
            column,
            "",
            meaning,
            new Bounds(-overhang, hole.map().width() - 1 + overhang, false),
            at.x(),
            x -> with(Devices.withEnd(device, end, new Point(x, at.y())))),
        Entry.number(
            row,
            "",
            meaning,
            new Bounds(-overhang, hole.map().height() - 1 + overhang, false),
            at.y(),
            y -> with(Devices.withEnd(device, end, new Point(at.x(), y)))));
  }

  private Draft named(PortalPair pair, String name) throws Refusal {
    if (!Starter.isName(name)) {
      throw new Refusal("A name is one word of letters and digits, a letter first");
    }
    if (!name.equals(pair.name()) && Devices.portalNames(hole.devices()).contains(name)) {
      throw new Refusal("Another pair here is named " + name);
    }
    return with(pair.named(name));
  }

  private Draft with(Device changed) {
    return Devices.replaced("", hole, index, changed);
  }
}
