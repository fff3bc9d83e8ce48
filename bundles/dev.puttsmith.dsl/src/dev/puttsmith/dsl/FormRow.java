package dev.puttsmith.dsl;

import java.util.List;

/**
 * One line of the form of a declaration.
 *
 * @param key tells it from the form's other rows, and lasts while its part keeps its place
 * @param advice what it means and which values it takes
 * @param value as it is written, without quotes; empty text if it is not
 * @param standard what counts while it is not written
 * @param options all that a choice can be, or what can be added
 */
public record FormRow(
    String key,
    Kind kind,
    String label,
    String unit,
    String advice,
    String value,
    String standard,
    List<String> options,
    Setter setter) {
  /** How it is shown and changed. */
  public enum Kind {
    NUMBER,
    TEXT,
    CHOICE,
    /** Its value is "yes" or "no". */
    FLAG,
    COLOUR,
    /** Its value is a path from the declaration's file, and its options are endings. */
    FILE,
    /**
     * A name that other files may use. It is changed by a rename at the offset that is its
     * standard.
     */
    NAME,
    /** It heads the rows of a part, and any value removes that. */
    HEADING,
    /** A part of one choice. Empty text removes it. */
    ENTRY,
    /** Each option adds a part. */
    ADDITION
  }

  /** Makes the edit that gives the row a value. */
  @FunctionalInterface
  public interface Setter {
    FileEdit to(String value) throws ValueRefused;
  }
}
