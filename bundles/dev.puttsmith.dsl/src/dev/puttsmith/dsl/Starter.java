package dev.puttsmith.dsl;

import java.io.IOException;
import java.nio.file.Path;

/** The text that new projects and new holes begin with. */
public final class Starter {
  private Starter() {}

  /**
   * Writes a small project that passes every check, into a folder that is new or has no .golf file.
   *
   * @return the file to open first
   */
  public static Path project(Path folder, String title) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** A formatted hole with a tee and a cup on an empty green. */
  public static String hole(String name, String title, int width, int height) {
    throw new UnsupportedOperationException();
  }

  /** A legal name that reads like the title: "Leap of faith!" gives LeapOfFaith. */
  public static String nameFor(String title) {
    throw new UnsupportedOperationException();
  }
}
