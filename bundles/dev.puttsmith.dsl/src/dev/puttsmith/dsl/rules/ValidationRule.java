package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.golf.MStatement;

/** Checks one kind of statement. */
@FunctionalInterface
public interface ValidationRule<T extends MStatement> {
  void check(T statement, ValidationContext validationContext, FaultCollector findings);
}
