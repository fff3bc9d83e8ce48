package dev.puttsmith.game;

import java.util.Locale;

/** A kind of problem, whichever check finds it. Each check has an enum of its own. */
public interface ProblemKind {
  /** The name of the constant. */
  String name();

  Severity severity();

  /** As it is written in messages and in {@code allow} clauses. */
  default String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
