package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The widgets of one entry. A change is submitted on Enter or on leaving; Escape reverts it. */
final class FormEntryEditor {
  /** What the box tells its form. */
  interface Owner {
    void entered(FormEntryEditor box);

    void left(FormEntryEditor box);

    /** False when the value is refused. */
    boolean offered(FormEntryEditor box, String given);
  }

  private final Control input;
  private FormEntry entry;
  private boolean typed;

  FormEntryEditor(Composite parent, FormEntry first, Owner owner, UiTheme look) {
    entry = first;
    Label label = new Label(parent, SWT.NONE);
    label.setText(entry.label());
    if (entry.options().equals(FormEntry.NO_OR_YES)) {
      input = tick(parent, owner);
    } else {
      input = entry.options().isEmpty() ? text(parent, owner) : combo(parent, owner);
    }
    boolean whole = entry.width() == FormEntry.Width.WHOLE;
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(whole ? 5 : 1, 1)
        .hint(30, SWT.DEFAULT)
        .applyTo(input);
    if (!whole) {
      Label unit = new Label(parent, SWT.NONE);
      unit.setText(entry.unit() + " ");
      UiBinding.bind(unit, () -> look.colour(UiTheme.Role.FAINT_INK), unit::setForeground);
    }
    input.addListener(SWT.FocusIn, event -> owner.entered(this));
    input.addListener(SWT.FocusOut, event -> owner.left(this));
  }

  FormEntry entry() {
    return entry;
  }

  /** Shows the entry's new value, unless the user is in the middle of typing another. */
  void show(FormEntry next, boolean enabled, boolean keepTyping) {
    entry = next;
    input.setEnabled(enabled);
    input.setToolTipText(entry.advice());
    if (!typed || !keepTyping) {
      revert();
    }
  }

  /** What has been typed and not yet taken. */
  Optional<String> pending() {
    return typed && input instanceof Text text ? Optional.of(text.getText()) : Optional.empty();
  }

  void revert() {
    if (input instanceof Combo combo) {
      combo.deselectAll();
      combo.setText(entry.value());
    } else if (input instanceof Button tick) {
      tick.setSelection(FormEntry.NO_OR_YES.indexOf(entry.value()) == 1);
    } else if (input instanceof Text text && !text.getText().equals(entry.value())) {
      text.setText(entry.value());
    }
    typed = false;
  }

  private Text text(Composite parent, Owner owner) {
    Text text = new Text(parent, SWT.BORDER);
    text.addListener(SWT.Modify, event -> typed = true);
    text.addListener(SWT.FocusIn, event -> text.selectAll());
    text.addListener(SWT.FocusOut, event -> text.clearSelection());
    text.addListener(
        SWT.DefaultSelection,
        event -> {
          pending().ifPresent(given -> owner.offered(this, given));
          text.selectAll();
        });
    text.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            revert();
            text.selectAll();
            owner.entered(this);
          }
        });
    return text;
  }

  private Button tick(Composite parent, Owner owner) {
    Button tick = new Button(parent, SWT.CHECK);
    tick.addListener(
        SWT.Selection,
        event -> owner.offered(this, FormEntry.NO_OR_YES.get(tick.getSelection() ? 1 : 0)));
    return tick;
  }

  private Combo combo(Composite parent, Owner owner) {
    Combo combo = new Combo(parent, SWT.READ_ONLY);
    combo.setItems(entry.options().toArray(String[]::new));
    combo.addListener(SWT.Selection, event -> owner.offered(this, combo.getText()));
    return combo;
  }
}
