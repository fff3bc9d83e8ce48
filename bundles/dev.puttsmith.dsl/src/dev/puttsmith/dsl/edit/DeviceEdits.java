package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.HoleDeclaration;
import java.util.List;
import java.util.stream.Collectors;

/** Changes, adds and removes the device clauses of a hole. */
final class DeviceEdits {
  private DeviceEdits() {}

  static void change(Rewrite rewrite, HoleDeclaration hole, Hole now, Hole wanted) {
    List<DeviceClause> clauses = Clauses.all(hole, DeviceClause.class);
    Alignment alignment = Alignment.of(now.devices(), wanted.devices());
    List<DeviceClause> kept = alignment.paired(clauses);
    List<Device> targets = alignment.paired(wanted.devices());
    for (int i = 0; i < kept.size(); i++) {
      change(rewrite, kept.get(i), targets.get(i), wanted.tileMetres());
    }
    alignment.unpaired(clauses).forEach(clause -> ClauseEdits.removeDevice(rewrite, clause));
    for (Device device : alignment.unpaired(wanted.devices())) {
      if (alignment.tail() == 0) {
        ClauseEdits.add(rewrite, hole, DeviceClause.class, textOf(device));
      } else {
        rewrite.insert(
            Nodes.span(clauses.get(alignment.head())).offset(),
            textOf(device) + "\n" + rewrite.indentIn(hole, hole.getClauses()));
      }
    }
  }

  private static void change(Rewrite rewrite, DeviceClause clause, Device wanted, double tile) {
    if (Translation.device(clause, tile).equals(wanted) || clause.getAt() == null) {
      return;
    }
    NumberEdits.set(rewrite, clause.getAt().getColumn(), Field.COORDINATE, wanted.at().x(), tile);
    NumberEdits.set(rewrite, clause.getAt().getRow(), Field.COORDINATE, wanted.at().y(), tile);
    for (Value value : formOf(wanted).values()) {
      if (value.required() && value.field().in(clause).isEmpty()) {
        rewrite.insert(Nodes.span(clause).end(), value.text());
      } else {
        NumberEdits.setOrAppend(rewrite, clause, value.field(), value.number(), tile);
      }
    }
  }

  private static String textOf(Device device) {
    Form form = formOf(device);
    return "%s at (%s, %s)%s"
        .formatted(
            form.keyword(),
            Literals.number(device.at().x()),
            Literals.number(device.at().y()),
            form.values().stream().map(Value::text).collect(Collectors.joining()));
  }

  private static Form formOf(Device device) {
    return device.accept(
        new Device.Visitor<Form>() {
          @Override
          public Form gate(Gate gate) {
            return new Form(
                "gate",
                List.of(
                    new Value(Field.LENGTH, gate.length(), true),
                    new Value(Field.AMPLITUDE, gate.amplitude(), true),
                    new Value(Field.GATE_SPEED, gate.speed(), true),
                    new Value(Field.PHASE, gate.phase(), false),
                    new Value(Field.ANGLE, gate.angle(), false)));
          }
        });
  }

  /** How a device is written. */
  private record Form(String keyword, List<Value> values) {}

  private record Value(Field field, double number, boolean required) {
    String text() {
      return required ? NumberEdits.setting(field, number) : NumberEdits.optional(field, number);
    }
  }
}
