package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.widgets.DialogFields;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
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

  /** For each line, how many widgets there are up to its end. */
  private final List<Integer> ends = new ArrayList<>();

  private ScrolledComposite scroller;
  private Composite body;
  private Label heading;
  private FormSubject subject = FormSubject.NONE;
  private final FoldedParts folds = new FoldedParts();
  private DeclarationFormWriter declarations;

  /** A part has been added, whose first field is to get the keyboard. */
  private boolean adding;

  @PostConstruct
  void create(Composite parent, Realm ui) {
    declarations = new DeclarationFormWriter(workspace, selection, new JobSlot(ui), this::refused);
    GridLayoutFactory.fillDefaults().margins(6, 0).spacing(0, 0).applyTo(parent);
    heading = DialogFields.twoLines(parent);
    scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(scroller);
    body = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(6)
        .spacing(4, 1)
        .extendedMargins(0, 6, 0, 0)
        .applyTo(body);
    scroller.setContent(body);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    UiBinding.bind(body, () -> look.colour(UiTheme.Role.PANEL), body::setBackground);
    UiBinding.bind(parent, this::latest, this::show);
    UiBinding.bind(parent, look.dark()::getValue, dark -> sayHeading());
  }

  /**
   * The field under the pointer takes it, or else the first in sight, so that a click neither goes
   * astray nor scrolls the form.
   */
  @Focus
  void focus() {
    Control pointed = body.getDisplay().getCursorControl();
    Stream<Control> inSight =
        Arrays.stream(body.getChildren())
            .filter(field -> field.getLocation().y >= scroller.getOrigin().y);
    if (Stream.concat(
            Stream.ofNullable(pointed).filter(field -> field.getParent() == body), inSight)
        .noneMatch(Control::setFocus)) {
      body.setFocus();
    }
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
    adding = box.entry().kind() == FormRow.Kind.ADDITION;
    try {
      if (box.entry() instanceof DeclarationField field) {
        declarations.write(field, given);
        box.accept();
      } else {
        write((FormEntry) box.entry(), given);
        box.revert();
        catchUp();
      }
      entered(box);
      return true;
    } catch (InvalidEditException refusal) {
      say(refusal.getMessage(), UiTheme.Role.ERROR);
      return false;
    }
  }

  @Override
  public Path folder() {
    return subject.folder();
  }

  @Override
  public void fold(FormEntryEditor box) {
    folds.toggle((DeclarationField) box.entry());
    body.getDisplay()
        .asyncExec(
            () -> {
              if (!body.isDisposed()) {
                show(subject);
              }
            });
  }

  private void write(FormEntry entry, String given) throws InvalidEditException {
    String label =
        entry.kind() == FormRow.Kind.ADDITION ? "Add " + given : "Change " + entry.label();
    if (!entry
        .reader()
        .read(given)
        .commit(
            workspace,
            subject.shown().orElseThrow(),
            label.charAt(0) + label.substring(1).toLowerCase(Locale.ROOT))) {
      throw new InvalidEditException("Not done: the text has changed in the meantime");
    }
  }

  private void refused(String why) {
    if (!body.isDisposed()) {
      boxes.forEach(FormEntryEditor::revert);
      say(why, UiTheme.Role.ERROR);
    }
  }

  private FormSubject latest() {
    return FormSubject.of(selection, workspace);
  }

  /** So that the next entry builds on this change, however fast the user types. */
  private void catchUp() {
    FormSubject next = latest();
    if (fit(folds.shownOf(next))) {
      show(next);
    }
  }

  private void show(FormSubject next) {
    boolean same = next.isSameThingAs(subject);
    subject = next;
    if (!same) {
      folds.startOn(next);
    }
    List<FormField> fields = folds.shownOf(next);
    if (!fit(fields)) {
      rebuild(fields, same);
    }
    for (int i = 0; i < boxes.size(); i++) {
      boxes.get(i).show(fields.get(i), subject.editable(), same);
      if (fields.get(i) instanceof DeclarationField field && field.kind() == FormRow.Kind.HEADING) {
        boxes.get(i).setCaption(captionOf(field));
      }
    }
    if (!same || Arrays.stream(body.getChildren()).noneMatch(Control::isFocusControl)) {
      sayHeading();
    }
  }

  /** A folded part is told from the others by its first values. */
  private String captionOf(DeclarationField part) {
    return folds.isOpen(part)
        ? "▾ " + part.label()
        : "▸ "
            + part.label()
            + subject.fields().stream()
                .dropWhile(field -> field != part)
                .skip(1)
                .limit(2)
                .map(field -> " " + field.value())
                .collect(Collectors.joining());
  }

  private boolean fit(List<FormField> fields) {
    return fields.stream()
        .map(FormField::shape)
        .toList()
        .equals(boxes.stream().map(box -> box.entry().shape()).toList());
  }

  /** The lines before the first that differs keep their widgets, and so the keyboard. */
  private void rebuild(List<FormField> fields, boolean same) {
    int kept = 0;
    while (same
        && kept < Math.min(fields.size(), boxes.size())
        && fields.get(kept).shape().equals(boxes.get(kept).entry().shape())) {
      kept++;
    }
    boxes.subList(kept, boxes.size()).forEach(FormEntryEditor::revert);
    boxes.subList(kept, boxes.size()).clear();
    ends.subList(kept, ends.size()).clear();
    Arrays.stream(body.getChildren())
        .skip(kept == 0 ? 0 : ends.get(kept - 1))
        .forEach(Control::dispose);
    boolean midLine = false;
    for (int i = 0; i < fields.size(); i++) {
      FormField field = fields.get(i);
      boolean breaks = midLine && (!field.half() || field.label().equals("Key"));
      if (i >= kept) {
        if (breaks) {
          GridDataFactory.fillDefaults().span(3, 1).applyTo(new Label(body, SWT.NONE));
        }
        boxes.add(new FormEntryEditor(body, field, this, look));
        ends.add(body.getChildren().length);
      }
      midLine = field.half() && (breaks || !midLine);
    }
    scroller.setMinHeight(body.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
    body.layout();
    if (adding && same) {
      scroller.showControl(body.getChildren()[body.getChildren().length - 1]);
      boxes.stream()
          .skip(kept)
          .filter(box -> box.entry().kind() != FormRow.Kind.HEADING)
          .findFirst()
          .ifPresent(box -> body.getDisplay().asyncExec(box::focus));
    }
    adding = false;
  }

  private void sayHeading() {
    say(subject.heading(), UiTheme.Role.INK);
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
