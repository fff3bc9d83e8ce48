package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.ReleasedFiles;
import dev.puttsmith.workbench.core.SettingsStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedLayoutTest {
  @TempDir Path folder;

  @Test
  void theWindowsPlaceAndTheSwitchForInfosAreKept() throws IOException {
    SettingsStore settings = ReleasedFiles.settingsIn(folder);

    assertThat(
            WindowPlacement.parse(
                settings.get("window.placement", ""), List.of(new Rectangle(0, 0, 1920, 1080))))
        .contains(new WindowPlacement(new Rectangle(40, 30, 1200, 700), true));
    assertThat(settings.get("problems.infos", true)).isFalse();
  }

  @Test
  void thePanesFitTodaysApplicationModel() throws IOException {
    String model = Files.readString(Path.of("model/application.e4xmi"));
    Map<String, Integer> standard =
        Pattern.compile("elementId=\"([^\"]+)\" containerData=\"(\\d+)\"")
            .matcher(model)
            .results()
            .collect(
                Collectors.toMap(pane -> pane.group(1), pane -> Integer.valueOf(pane.group(2))));

    PaneLayout kept =
        new PaneLayout(standard, Set.of())
            .changedBy(ReleasedFiles.settingsIn(folder).get("window.panes", ""));

    assertThat(kept.weights()).containsEntry("sash.left", 2000).containsEntry("stack.text", 4000);
    assertThat(kept.inFront())
        .contains("part.course", "part.par")
        .allMatch(part -> model.contains("elementId=\"" + part + "\""));
  }
}
