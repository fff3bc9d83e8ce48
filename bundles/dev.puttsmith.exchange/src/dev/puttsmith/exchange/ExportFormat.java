package dev.puttsmith.exchange;

import dev.puttsmith.exchange.json.JsonExport;
import dev.puttsmith.game.Course;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A form in which a course can be written out. */
public interface ExportFormat {
  static List<ExportFormat> all() {
    return List.of(new JsonExport());
  }

  /** Its name after {@code --format}. */
  String id();

  /** One line for menus and help. */
  String description();

  /**
   * Writes a course that has no errors and a par on every hole. It makes the folder if need be, and
   * leaves the previous export whole when it fails.
   *
   * @return the files written
   */
  List<Path> write(Course course, Path folder) throws IOException;
}
