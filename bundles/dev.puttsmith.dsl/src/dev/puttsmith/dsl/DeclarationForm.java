package dev.puttsmith.dsl;

import java.util.List;
import java.util.Optional;

/** All that can be set of one declaration, as its class in the Ecore has it. */
public record DeclarationForm(String keyword, String name, Span span, List<FormRow> rows) {
  public Optional<FormRow> row(String key) {
    return rows.stream().filter(row -> row.key().equals(key)).findFirst();
  }
}
