package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import java.util.List;

/** What one line of a form shows. */
sealed interface FormField permits FormEntry, DeclarationField {
  FormRow.Kind kind();

  String label();

  String unit();

  /** What it means and which values it takes. */
  String advice();

  String value();

  /** All that a choice can be, what can be added, or the endings of a file. */
  List<String> options();

  /** Whether half a line is enough for it. */
  boolean half();

  /** What counts while it is empty. */
  default String standard() {
    return "";
  }

  /** Lines that agree in it can share their widgets. */
  default List<Object> shape() {
    return List.of(kind(), label(), unit(), options(), half());
  }
}
