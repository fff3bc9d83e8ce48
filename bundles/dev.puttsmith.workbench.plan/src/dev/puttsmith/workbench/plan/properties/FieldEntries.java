package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An entry for each field of a placed entity. */
record FieldEntries(Hole hole, int index, Entity entity) {
  List<FormEntry> all() {
    return entity.kind().fields().stream().map(this::entryOf).toList();
  }

  private FormEntry entryOf(EntityField field) {
    String label = UiTexts.capitalised(field.name());
    String value = entity.values().get(field.name()).map(PropertyText::typed).orElse("");
    FormEntry typed =
        FormEntry.text(
            label,
            "Takes " + PropertyText.expected(field).replaceAll(",? in quotes", ""),
            value,
            given -> with(field, given));
    return switch (field.type()) {
      case NUMBER, POINT -> typed.halved();
      case TEXT -> typed;
      case COLOUR -> typed.shownAs(FormRow.Kind.COLOUR);
      case FILE -> typed.shownAs(FormRow.Kind.FILE);
      case FLAG -> typed.shownAs(FormRow.Kind.FLAG).halved();
      case CHOICE ->
          new FormEntry(
              FormRow.Kind.CHOICE,
              label,
              "",
              typed.advice(),
              value,
              field.options(),
              false,
              typed.reader());
      case LINK -> linkOf(field, label, value);
    };
  }

  /** A device without a name is offered by its kind and its place. */
  private FormEntry linkOf(EntityField field, String label, String value) {
    Map<String, Integer> targets = new LinkedHashMap<>();
    for (int other = 0; other < hole.devices().size(); other++) {
      Device device = hole.devices().get(other);
      if (other != index) {
        targets.putIfAbsent(
            device.name().isEmpty()
                ? device.label() + " at " + GestureNumbers.text(device.at())
                : device.name(),
            other);
      }
    }
    return new FormEntry(
        FormRow.Kind.CHOICE,
        label,
        "",
        "The entity or the device that it is linked to",
        value,
        Stream.concat(Stream.of(""), targets.keySet().stream()).toList(),
        false,
        given ->
            targets.containsKey(given)
                ? DeviceOperations.linked(hole, index, field.name(), targets.get(given))
                : with(field, ""));
  }

  private EditDraft with(EntityField field, String given) throws InvalidEditException {
    Device changed =
        given.isBlank() && field.type() != PropertyValue.Type.TEXT
            ? entity.withProperties(entity.info().properties().without(field.name()))
            : entity.with(
                field.name(),
                PropertyText.parse(given, field)
                    .orElseThrow(
                        () ->
                            new InvalidEditException(
                                UiTexts.capitalised(field.name())
                                    + " must be "
                                    + PropertyText.expected(field))));
    return DeviceOperations.replaced("", hole, index, changed);
  }
}
