package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The entries that several devices have in common. A value that they do not share shows as empty.
 */
record GroupForm(Hole hole, List<Integer> indices) {
  static PropertyForm of(Hole hole, List<Integer> indices) {
    List<Map<String, FormEntry>> forms =
        indices.stream().map(index -> entriesOf(hole, index)).toList();
    GroupForm group = new GroupForm(hole, indices);
    List<FormEntry> common = new ArrayList<>();
    forms
        .get(0)
        .forEach(
            (label, first) -> {
              if (forms.stream()
                  .allMatch(
                      form -> form.containsKey(label) && form.get(label).kind() == first.kind())) {
                boolean shared =
                    forms.stream().allMatch(form -> form.get(label).value().equals(first.value()));
                List<String> options =
                    first.options().stream()
                        .filter(
                            option ->
                                forms.stream()
                                    .allMatch(form -> form.get(label).options().contains(option)))
                        .toList();
                common.add(
                    new FormEntry(
                        first.kind(),
                        label,
                        first.unit(),
                        first.advice(),
                        shared ? first.value() : "",
                        options,
                        first.half(),
                        given -> group.with(label, given)));
              }
            });
    return new PropertyForm(indices.size() + " selected", common);
  }

  /** Names must differ, and of several properties the first stands for its kind. */
  private static Map<String, FormEntry> entriesOf(Hole hole, int index) {
    Map<String, FormEntry> entries = new LinkedHashMap<>();
    DeviceForm.of(hole, index).entries().stream()
        .filter(entry -> entry.kind() != FormRow.Kind.NAME)
        .forEach(entry -> entries.putIfAbsent(entry.label(), entry));
    return entries;
  }

  /**
   * A link's target may be named on the way, so an option is found again by its place in the list.
   */
  private EditDraft with(String label, String given) throws InvalidEditException {
    Hole changed = hole;
    for (int index : indices) {
      FormEntry entry = entriesOf(changed, index).get(label);
      int option = entriesOf(hole, index).get(label).options().indexOf(given);
      changed = entry.reader().read(option < 0 ? given : entry.options().get(option)).hole();
    }
    return EditDraft.of("", changed).withSelection(PlanSelection.ofDevices(indices));
  }
}
