package dev.puttsmith.dsl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses texts as the workbench does, without touching the disk. */
public final class GolfTexts {
  public static final Path HOME = Path.of(System.getProperty("puttsmith.home"));
  private static final Path FILE = Path.of("nowhere", "test.golf").toAbsolutePath();

  private GolfTexts() {}

  public static Snapshot read(String text) {
    Project project = Project.at(FILE);
    project.put(FILE, text, 1);
    try {
      return project.snapshot(FILE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static HoleSource hole(String text) {
    return read(text).holes().get(0);
  }

  /** The text of a hole with these rows, set apart by spaces, and these other clauses. */
  public static String holeWith(String rows, String... clauses) {
    return "hole A {\n  map {\n    "
        + rows.replace(" ", "\n    ")
        + "\n  }\n"
        + Stream.of(clauses).map(clause -> "  " + clause + "\n").collect(Collectors.joining())
        + "}\n";
  }

  public static List<String> codes(Snapshot snapshot) {
    return snapshot.problems().stream().map(Problem::code).toList();
  }

  public static List<Path> examples() throws IOException {
    return Project.at(HOME.resolve("examples")).files();
  }
}
