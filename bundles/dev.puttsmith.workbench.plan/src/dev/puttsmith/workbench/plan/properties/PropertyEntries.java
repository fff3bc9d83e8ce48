package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.widgets.wizards.NewFileNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The entries of the properties that a hole or a device carries: a key and a value for each. */
record PropertyEntries(PropertyMap properties, Function<PropertyMap, EditDraft> change) {
  /** Those that are an entity's fields are left out, and their keys cannot be taken. */
  static List<FormEntry> of(
      PropertyMap properties, Set<String> fields, Function<PropertyMap, EditDraft> change) {
    PropertyEntries own = new PropertyEntries(properties, change);
    Predicate<String> taken = key -> fields.contains(key) || properties.get(key).isPresent();
    List<FormEntry> entries = new ArrayList<>();
    properties
        .values()
        .forEach(
            (key, value) -> {
              if (!fields.contains(key)) {
                entries.add(
                    FormEntry.text(
                            "Key",
                            "What your game knows the property by; empty removes it",
                            key,
                            given -> own.rekeyed(key, given.strip(), taken))
                        .halved());
                entries.add(
                    FormEntry.text(
                            "Value",
                            "A text, a number, yes or no, or a point such as (2, 3)",
                            PropertyText.typedFreely(value),
                            given -> change.apply(properties.with(key, PropertyText.parse(given))))
                        .halved());
              }
            });
    entries.add(
        FormEntry.choice(
                "Add",
                "A named value for your game",
                "",
                List.of("Property"),
                option ->
                    change.apply(
                        option < 0
                            ? properties
                            : properties.with(
                                NewFileNames.free("key", "", taken), PropertyValue.of(""))))
            .shownAs(FormRow.Kind.ADDITION));
    return entries;
  }

  private EditDraft rekeyed(String key, String wanted, Predicate<String> taken)
      throws InvalidEditException {
    if (!wanted.equals(key) && taken.test(wanted)) {
      throw new InvalidEditException("There is already a value named " + wanted);
    }
    Map<String, PropertyValue> values = new LinkedHashMap<>();
    properties
        .values()
        .forEach((each, value) -> values.put(each.equals(key) ? wanted : each, value));
    return change.apply(wanted.isEmpty() ? properties.without(key) : new PropertyMap(values));
  }
}
