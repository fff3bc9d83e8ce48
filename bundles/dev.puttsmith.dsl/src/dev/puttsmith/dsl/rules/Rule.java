package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.golf.Statement;

/** Checks one kind of statement. */
@FunctionalInterface
public interface Rule<T extends Statement> {
  void check(T statement, Surroundings surroundings, Findings findings);
}
