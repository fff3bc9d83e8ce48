package dev.puttsmith.exchange.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.exchange.AtomicFile;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes {@code course.json}. The same course always gives the same bytes. */
public final class JsonExport implements ExportFormat {
  /** Rises only if a reader of the format before it would go wrong; new fields leave it alone. */
  private static final int FORMAT = 1;

  @Override
  public String id() {
    return "json";
  }

  @Override
  public String description() {
    return "One JSON file with all that a game needs";
  }

  @Override
  public List<Path> write(Course course, Path folder) throws IOException {
    Fields fields =
        new Fields()
            .with("format", FORMAT)
            .with("name", course.name())
            .with("title", course.title())
            .with("par", course.holes().stream().mapToInt(hole -> hole.par().orElseThrow()).sum())
            .with("holes", course.holes(), HoleJson::of);
    Path file = folder.resolve("course.json");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    AtomicFile.write(file, JsonText.of(fields.json()).getBytes(UTF_8));
    return List.of(file);
  }
}
