package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoneHoleTest {
  private static final String COURSE =
      "use \"holes\"\nphysics Slick { friction 0.5 }\ntheme Dusk { subtitle \"Before dark\" }\ncourse C { physics Slick theme Dusk holes A, B }";

  @TempDir Path folder;

  @BeforeEach
  void writeTheProject() throws IOException {
    write("course.golf", COURSE);
    write("holes/a.golf", "hole A { par 1 map {\n.H.\n...\n.S.\n} }");
    write("holes/b.golf", "hole B { map { ?? } }");
  }

  @Test
  void itIsPlayedAndExportedAsInItsCourse() {
    String shot = " --hole A --angle 80 --speed 2 --json";

    assertThat(CommandCall.in(folder, "shot @/holes/a.golf" + shot).json())
        .isEqualTo(CommandCall.in(folder, "shot @" + shot).json());
    assertThat(CommandCall.in(folder, "export @/holes/a.golf --format json --out @/out").status())
        .isZero();
    assertThat(folder.resolve("out/course.json")).content().contains("Slick", "Before dark");
  }

  @Test
  void onlyTheErrorsThatBearOnItAreReported() throws IOException {
    assertThat(CommandCall.in(folder, "check --no-par @/holes/a.golf").out()).isEmpty();

    write("course.golf", COURSE.replace("0.5", "5000"));
    CommandCall check = CommandCall.in(folder, "check --no-par @/holes/a.golf");

    assertThat(check.out().lines()).singleElement().asString().startsWith("@/course.golf:2:");
    assertThat(check.status()).isEqualTo(1);
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
