package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.golf.Statement;

/** Checks one kind of statement. */
@FunctionalInterface
public interface ValidationRule<T extends Statement> {
  void check(T statement, ValidationContext validationContext, FaultCollector findings);
}
