package dev.puttsmith.workbench.runs;

import dev.puttsmith.workbench.widgets.UiBinding;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A drop-down list that updates itself from the session's observable state. */
public final class ObservingDropdown {
  private record State(List<String> items, int chosen) {}

  private ObservingDropdown() {}

  /** The suppliers are watched. */
  public static Combo of(
      Composite parent,
      String tip,
      Supplier<List<String>> items,
      IntSupplier chosen,
      IntConsumer choose) {
    Combo combo = new Combo(parent, SWT.READ_ONLY);
    combo.setToolTipText(tip);
    combo.addListener(SWT.Selection, event -> choose.accept(combo.getSelectionIndex()));
    UiBinding.bind(
        combo,
        () -> new State(items.get(), chosen.getAsInt()),
        state -> {
          if (!state.items().equals(List.of(combo.getItems()))) {
            combo.setItems(state.items().toArray(String[]::new));
          }
          combo.select(state.chosen());
          combo.setEnabled(!state.items().isEmpty());
        });
    return combo;
  }

  /** The project's runs. */
  public static Combo ofRuns(Composite parent, ChosenRun chosen) {
    return of(
        parent,
        "The run",
        () -> chosen.all().stream().map(source -> source.run().title()).toList(),
        () -> chosen.source().map(chosen.all()::indexOf).orElse(-1),
        index -> chosen.choose(chosen.all().get(index)));
  }
}
