package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.Folders;
import dev.puttsmith.acceptance.Terminal;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PracticeTest {
  @Test
  void everyPracticeHoleHasItsRightPar(@TempDir Path folder) {
    Folders.copyExample("roguelike", folder.resolve("roguelike"));

    JsonObject report =
        Terminal.in(folder).run("puttsmith check roguelike/practice.golf --json").fine().json();

    assertThat(report.getAsJsonArray("problems"))
        .hasSize(11)
        .allMatch(problem -> problem.getAsJsonObject().get("code").getAsString().equals("ace"));
  }
}
