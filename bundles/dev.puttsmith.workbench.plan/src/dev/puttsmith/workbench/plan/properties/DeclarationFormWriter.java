package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ValueRefused;
import dev.puttsmith.dsl.ide.EditorAssistant;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.jobs.JobSlot;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** Writes the values of a declaration's form into the text, each into the latest parse. */
record DeclarationFormWriter(
    Workspace workspace, WorkbenchSelection selection, JobSlot renaming, Consumer<String> refused) {
  /** Most refusals are known at once. A later one goes to the listener. */
  void write(DeclarationField field, String given) throws InvalidEditException {
    try {
      if (field.kind() != FormRow.Kind.NAME) {
        field.row().setter().to(given);
      }
    } catch (ValueRefused refusal) {
      throw new InvalidEditException(refusal.getMessage());
    }
    workspace.whenParsed(
        field.file(),
        latest ->
            field
                .rowIn(latest)
                .ifPresentOrElse(
                    row -> write(field, row, given),
                    () -> refused.accept("Not done: the text has changed in the meantime")));
  }

  private void write(DeclarationField field, FormRow row, String given) {
    try {
      if (row.kind() == FormRow.Kind.NAME) {
        rename(field, Integer.parseInt(row.standard()), given.strip());
      } else {
        apply(field, List.of(row.setter().to(given)));
      }
    } catch (ValueRefused refusal) {
      refused.accept(refusal.getMessage());
    }
  }

  /** It may read the whole project. */
  private void rename(DeclarationField field, int offset, String name) {
    EditorAssistant assistant = workspace.assistant();
    renaming.<Runnable>start(
        "Renaming",
        progress -> {
          try {
            List<FileEdit> edits = assistant.rename(field.file(), offset, name);
            return () -> apply(field, edits);
          } catch (RenameRefused | IOException refusal) {
            return () -> refused.accept(refusal.getMessage());
          }
        },
        Runnable::run);
  }

  /** The caret stays in the declaration, which a new {@code use} may have pushed down. */
  private void apply(DeclarationField field, List<FileEdit> edits) {
    int offset = field.offset();
    for (FileEdit edit : edits) {
      if (!workspace.apply(edit)) {
        refused.accept("Not done in " + UiTexts.nameOf(edit.file()) + ", which changed meanwhile");
      } else if (edit.file().equals(field.file())) {
        offset +=
            edit.replacements().stream()
                .filter(each -> each.span().end() <= field.offset())
                .mapToInt(each -> each.text().length() - each.span().length())
                .sum();
      }
    }
    selection.pointAt(field.file(), new Span(offset, 0));
  }
}
