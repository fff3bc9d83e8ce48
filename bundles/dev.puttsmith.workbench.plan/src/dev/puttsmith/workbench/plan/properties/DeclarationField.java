package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A row of the form of a declaration.
 *
 * @param offset where the declaration begins in its file
 */
record DeclarationField(Path file, int offset, FormRow row) implements FormField {
  @Override
  public FormRow.Kind kind() {
    return row.kind();
  }

  @Override
  public String label() {
    return row.label();
  }

  @Override
  public String unit() {
    return row.unit();
  }

  @Override
  public String advice() {
    return row.advice();
  }

  @Override
  public String value() {
    return row.value();
  }

  @Override
  public List<String> options() {
    return row.options();
  }

  @Override
  public boolean half() {
    return (kind() == FormRow.Kind.NUMBER || kind() == FormRow.Kind.FLAG) && label().length() < 12;
  }

  @Override
  public String standard() {
    return kind() == FormRow.Kind.NAME ? "" : row.standard();
  }

  /** The same row in a later text of the file, if it is still there. */
  Optional<FormRow> rowIn(Snapshot later) {
    return later.editor().formAt(offset).flatMap(form -> form.row(row.key()));
  }
}
