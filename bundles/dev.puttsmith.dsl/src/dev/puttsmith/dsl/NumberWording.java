package dev.puttsmith.dsl;

import dev.puttsmith.dsl.syntax.LiteralSyntax;

/** Formats numbers for messages, commands and the workbench, the same in every locale. */
public final class NumberWording {
  private NumberWording() {}

  /** "1 hole", "3 holes". */
  public static String count(long number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }

  /** As in a file: with all the digits that it takes to read it back, and no more. */
  public static String exact(double number) {
    return LiteralSyntax.number(number);
  }
}
