package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.NumberBounds;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.grips.BankGrips;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** A device's entries, with the ranges that the language allows. */
record DeviceForm(Hole hole, int index) implements Device.GadgetVisitor<List<FormEntry>> {
  static PropertyForm of(Hole hole, int index) {
    Device device = hole.devices().get(index);
    DeviceForm form = new DeviceForm(hole, index);
    List<FormEntry> entries = new ArrayList<>(form.place(device, 0, "Column", "Row"));
    if (DeviceOperations.endsOf(device).size() > 1) {
      entries.addAll(form.place(device, 1, "To column", "To row"));
    }
    entries.addAll(device.accept(form));
    long number =
        hole.devices().stream().limit(index + 1).filter(device.getClass()::isInstance).count();
    String measure = device instanceof Bank bank ? " · " + BankGrips.measure(bank) : "";
    return new PropertyForm(device.label() + " " + number + measure, entries);
  }

  @Override
  public List<FormEntry> gate(Gate gate) {
    return List.of(
        FormEntry.number(
            "Length",
            GestureNumbers.unitOn(hole.map()),
            "End to end",
            NumberBounds.GATE_LENGTH,
            gate.length(),
            length -> with(DeviceOperations.withLength(gate, length))),
        FormEntry.number(
            "Amplitude",
            GestureNumbers.unitOn(hole.map()),
            "Travel each way",
            NumberBounds.GATE_AMPLITUDE,
            gate.amplitude(),
            amplitude -> with(DeviceOperations.withAmplitude(gate, amplitude))),
        FormEntry.number(
            "Speed",
            "rad/s",
            "6.28 is a cycle a second",
            NumberBounds.GATE_SPEED,
            gate.speed(),
            speed -> with(DeviceOperations.withSpeed(gate, speed))),
        FormEntry.number(
            "Phase",
            "rad",
            "Where its cycle starts",
            NumberBounds.GATE_PHASE,
            gate.phase(),
            phase -> with(DeviceOperations.withPhase(gate, phase))),
        FormEntry.number(
            "Angle",
            "°",
            "Clockwise from across",
            NumberBounds.ANGLE,
            gate.angle(),
            angle -> with(DeviceOperations.withAngle(gate, angle))));
  }

  @Override
  public List<FormEntry> bank(Bank bank) {
    return List.of();
  }

  @Override
  public List<FormEntry> portalPair(PortalPair pair) {
    return List.of(
        FormEntry.text(
                "Name",
                "What tells it from the hole's other pairs",
                pair.name(),
                name -> named(pair, name.strip()))
            .halved(),
        FormEntry.number(
                "Exit",
                "°",
                "The aim with which the ball leaves the second portal",
                NumberBounds.ANGLE,
                pair.exit().orElse(0),
                exit -> with(DeviceOperations.with(pair, pair.oneWay(), OptionalDouble.of(exit))))
            .optional(
                pair.exit().isPresent(),
                "empty to keep its own",
                with(DeviceOperations.with(pair, pair.oneWay(), OptionalDouble.empty()))),
        FormEntry.tick(
            "One way",
            "Whether the second portal only lets the ball out",
            pair.oneWay(),
            oneWay -> with(DeviceOperations.with(pair, oneWay, pair.exit()))));
  }

  @Override
  public List<FormEntry> gadget(Gadget gadget) {
    return gadget.kind().dials().stream()
        .map(
            dial ->
                FormEntry.of(
                        dial,
                        GestureNumbers.unitOn(hole.map()),
                        gadget.valueOn(hole, dial),
                        value -> with(DeviceOperations.with(gadget, dial, value, hole)))
                    .optional(
                        true,
                        "empty for the standard",
                        with(gadget.withDials(gadget.dials().without(dial)))))
        .toList();
  }

  private List<FormEntry> place(Device device, int end, String column, String row) {
    Point at = DeviceOperations.endsOf(device).get(end);
    if (!hole.land().lanes().isEmpty()) {
      return FormEntry.place(
          end == 0 ? "" : "To ",
          at,
          GestureNumbers.unitOn(hole.map()),
          place -> with(DeviceOperations.withEnd(device, end, place)));
    }
    double overhang = DeviceOperations.overhangOf(device);
    String meaning = "Whole numbers are the centres of tiles";
    return List.of(
        FormEntry.number(
            column,
            "",
            meaning,
            new NumberBounds(-overhang, hole.map().width() - 1 + overhang, false),
            at.x(),
            x -> with(DeviceOperations.withEnd(device, end, new Point(x, at.y())))),
        FormEntry.number(
            row,
            "",
            meaning,
            new NumberBounds(-overhang, hole.map().height() - 1 + overhang, false),
            at.y(),
            y -> with(DeviceOperations.withEnd(device, end, new Point(at.x(), y)))));
  }

  private EditDraft named(PortalPair pair, String name) throws InvalidEditException {
    if (!StarterText.isName(name)) {
      throw new InvalidEditException("A name is one word of letters and digits, a letter first");
    }
    if (!name.equals(pair.name()) && DeviceOperations.portalNames(hole.devices()).contains(name)) {
      throw new InvalidEditException("Another pair here is named " + name);
    }
    return with(pair.named(name));
  }

  private EditDraft with(Device changed) {
    return DeviceOperations.replaced("", hole, index, changed);
  }
}
