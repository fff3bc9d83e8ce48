package dev.puttsmith.workbench.runs.library;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Asks which pieces to show: all, or those that fit one side, of any role and tag or of one. */
final class LibraryFilterBar {
  /** Fixed, so that the cards stay put as the counts change. */
  private static final int COLUMN = 116;

  private final IObservableValue<Optional<Direction>> side =
      new WritableValue<>(Optional.empty(), null);
  private final IObservableValue<LibraryFilter> filter =
      new WritableValue<>(LibraryFilter.NONE, null);
  private final Map<Optional<Direction>, Button> sides = new LinkedHashMap<>();
  private final Composite bar;
  private final Combo roles;
  private final Combo tags;

  LibraryFilterBar(Composite parent, UiTheme look) {
    bar = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .equalWidth(true)
        .margins(6, 6)
        .spacing(4, 4)
        .applyTo(bar);
    GridDataFactory.fillDefaults().applyTo(bar);
    addSide(Optional.empty());
    Label fits = new Label(bar, SWT.NONE);
    fits.setText("Those that fit at the");
    GridDataFactory.swtDefaults().span(2, 1).applyTo(fits);
    Stream.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT)
        .map(Optional::of)
        .forEach(this::addSide);
    roles = combo("Any role", "Show only pieces of one role");
    Stream.of(PieceRole.values()).map(PieceRole::word).forEach(roles::add);

    tags = combo("Any tag", "Show only pieces with one tag");
    UiBinding.bind(
        bar,
        () -> look.colour(UiTheme.Role.INK),
        ink -> sides.values().forEach(button -> button.setForeground(ink)));
  }

  /** The side whose neighbours are wanted; empty for the whole library. */
  Optional<Direction> side() {
    return side.getValue();
  }

  LibraryFilter filter() {
    return filter.getValue();
  }

  /** Shows how many pieces each choice would bring; a choice without a count cannot be made. */
  void show(Map<Optional<Direction>, Integer> counts, List<String> allTags) {
    if (!counts.containsKey(side())) {
      side.setValue(Optional.empty());
    }
    sides.forEach(
        (choice, button) -> {
          String name = nameOf(choice);
          button.setText(
              counts.containsKey(choice) ? name + " (" + counts.get(choice) + ")" : name);
          button.setEnabled(counts.containsKey(choice));
        });
    String[] items =
        Stream.concat(Stream.of(tags.getItem(0)), allTags.stream()).toArray(String[]::new);
    if (!Arrays.equals(items, tags.getItems())) {
      tags.setItems(items);
      tags.select(filter().tag().map(allTags::indexOf).orElse(-1) + 1);
      readFilter();
    }
    bar.layout();
  }

  /** Takes the choice whose name begins with a typed letter, if it can be made. */
  void choose(char initial) {
    sides.forEach(
        (choice, button) -> {
          if (button.getEnabled()
              && nameOf(choice).regionMatches(true, 0, String.valueOf(initial), 0, 1)) {
            side.setValue(choice);
          }
        });
  }

  private static String nameOf(Optional<Direction> choice) {
    return choice.map(PieceOpening::nameOf).orElse("All pieces");
  }

  private void addSide(Optional<Direction> choice) {
    Button button = new Button(bar, SWT.RADIO);
    button.setToolTipText(
        choice.isEmpty()
            ? "Choose a piece to show it"
            : "Choose a neighbour to ghost it in the plan");
    button.addListener(
        SWT.Selection,
        event -> {
          if (button.getSelection()) {
            side.setValue(choice);
          }
        });
    GridDataFactory.fillDefaults()
        .span(choice.isEmpty() ? 2 : 1, 1)
        .hint(COLUMN, SWT.DEFAULT)
        .applyTo(button);
    UiBinding.bind(button, () -> choice.equals(side()), button::setSelection);
    sides.put(choice, button);
  }

  private Combo combo(String any, String tip) {
    Combo combo = new Combo(bar, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().hint(COLUMN, SWT.DEFAULT).indent(0, 4).applyTo(combo);
    combo.add(any);
    combo.select(0);
    combo.setToolTipText(tip);
    combo.addListener(SWT.Selection, event -> readFilter());
    return combo;
  }

  private void readFilter() {
    filter.setValue(
        new LibraryFilter(
            chosenIn(roles).map(index -> PieceRole.values()[index - 1]),
            chosenIn(tags).map(tags::getItem)));
  }

  private static Optional<Integer> chosenIn(Combo combo) {
    return Optional.of(combo.getSelectionIndex()).filter(index -> index > 0);
  }
}
