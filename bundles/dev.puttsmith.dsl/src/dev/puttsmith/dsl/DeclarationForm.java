package dev.puttsmith.dsl;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that can be set of one declaration, as its class in the Ecore has it. */
public record DeclarationForm(
    String keyword, String name, Span span, List<FormRow> rows, Map<String, Span> parts) {
  /** The key of the innermost part that touches an offset. The keys of its rows begin with that. */
  public Optional<String> partAt(int offset) {
    return parts.entrySet().stream()
        .filter(part -> part.getValue().touches(offset))
        .map(Map.Entry::getKey)
        .max(Comparator.comparingInt(String::length));
  }

  public Optional<FormRow> row(String key) {
    return rows.stream().filter(row -> row.key().equals(key)).findFirst();
  }
}
