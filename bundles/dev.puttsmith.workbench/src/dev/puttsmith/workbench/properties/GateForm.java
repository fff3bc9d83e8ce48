package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Devices;
import dev.puttsmith.workbench.plan.editing.Gates;
import java.util.List;

/** A gate's entries, with the ranges that the language allows. */
record GateForm(Hole hole, int index) {
  static Form of(Hole hole, int index, Gate gate) {
    return new Form("Gate " + (index + 1), new GateForm(hole, index).entries(gate));
  }

  private List<Entry> entries(Gate gate) {
    Point at = gate.at();
    return List.of(
        Entry.number(
            "Column",
            "",
            "Its centre",
            across(hole.map().width()),
            at.x(),
            x -> with(gate.movedTo(new Point(x, at.y())))),
        Entry.number(
            "Row",
            "",
            "Its centre",
            across(hole.map().height()),
            at.y(),
            y -> with(gate.movedTo(new Point(at.x(), y)))),
        Entry.number(
            "Length",
            "tiles",
            "End to end",
            Bounds.GATE_LENGTH,
            gate.length(),
            length -> with(Gates.withLength(gate, length))),
        Entry.number(
            "Amplitude",
            "tiles",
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

  private static Bounds across(int cells) {
    return new Bounds(0, cells - 1, false);
  }

  private Hole with(Gate changed) {
    return Devices.replaced("", hole, index, changed).hole();
  }
}
