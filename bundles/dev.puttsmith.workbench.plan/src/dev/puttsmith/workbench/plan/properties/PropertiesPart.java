package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A form for what is selected. Each change is one undo step. */
public final class PropertiesPart implements FormEntryEditor.Owner {
  @Inject private WorkbenchSelection selection;
  @Inject private Workspace workspace;
  @Inject private UiTheme look;
  private final List<FormEntryEditor> boxes = new ArrayList<>();
  private ScrolledComposite scroller;
  private Composite body;
  private Label heading;
  private FormSubject subject = FormSubject.NONE;
  private PropertyForm form = subject.form();

  @PostConstruct
  void create(Composite parent) {
    GridLayoutFactory.fillDefaults().margins(6, 0).spacing(0, 0).applyTo(parent);
    heading = DialogFields.twoLines(parent);
    scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller);
    body = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(6).spacing(4, 1).applyTo(body);
    scroller.setContent(body);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    UiBinding.bind(body, () -> look.colour(UiTheme.Role.PANEL), body::setBackground);
    UiBinding.bind(parent, this::latest, this::show);
    UiBinding.bind(parent, look.dark()::getValue, dark -> sayHeading());
  }

  @Focus
  void focus() {
    body.setFocus();
  }

  @Override
  public void entered(FormEntryEditor box) {
    say(box.entry().advice(), UiTheme.Role.FAINT_INK);
  }

  /** A refused value is not left standing, where it would look as if it had been taken. */
  @Override
  public void left(FormEntryEditor box) {
    if (box.pending().map(given -> offered(box, given)).orElse(true)) {
      sayHeading();
    } else {
      box.revert();
    }
  }

  @Override
  public boolean offered(FormEntryEditor box, String given) {
    try {
      EditDraft wanted = box.entry().reader().read(given);
      ShownHole shown = subject.shown().orElseThrow();
      String label = "Change " + box.entry().label().toLowerCase(Locale.ROOT);
      if (!wanted.commit(workspace, shown, label)) {
        throw new InvalidEditException("Not done: the text has changed in the meantime");
      }
      box.revert();
      catchUp();
      entered(box);
      return true;
    } catch (InvalidEditException refusal) {
      say(refusal.getMessage(), UiTheme.Role.ERROR);
      return false;
    }
  }

  private FormSubject latest() {
    return FormSubject.of(selection);
  }

  /** So that the next entry builds on this change, however fast the user types. */
  private void catchUp() {
    FormSubject next = latest();
    if (next.form().shape().equals(form.shape())) {
      show(next);
    }
  }

  private void show(FormSubject next) {
    PropertyForm before = form;
    boolean same = next.isSameThingAs(subject);
    subject = next;
    form = next.form();

    if (!form.shape().equals(before.shape())) {
      rebuild();
    }
    for (int i = 0; i < boxes.size(); i++) {
      boxes.get(i).show(form.entries().get(i), subject.editable(), same);
    }
    if (!same || Arrays.stream(body.getChildren()).noneMatch(Control::isFocusControl)) {
      sayHeading();
    }
  }

  private void rebuild() {
    boxes.forEach(FormEntryEditor::revert);
    boxes.clear();
    Arrays.stream(body.getChildren()).forEach(Control::dispose);
    form.entries().forEach(entry -> boxes.add(new FormEntryEditor(body, entry, this, look)));
    scroller.setMinHeight(body.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    body.layout();
  }

  private void sayHeading() {
    boolean stale = subject.shown().isPresent() && !subject.editable();
    say(stale ? "Read-only until the syntax error is fixed" : form.heading(), UiTheme.Role.INK);
  }

  private void say(String words, UiTheme.Role role) {
    if (!look.colour(role).equals(heading.getForeground())) {
      heading.setForeground(look.colour(role));
    }
    String text = words.replace("&", "&&");
    if (!text.equals(heading.getText())) {
      heading.setText(text);
      heading.setToolTipText(text);
    }
  }
}
