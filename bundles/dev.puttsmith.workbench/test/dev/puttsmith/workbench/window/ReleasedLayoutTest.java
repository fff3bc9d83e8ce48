package dev.puttsmith.workbench.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.ReleasedFiles;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.window.PaneLayout.Pane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    List<String> parts =
        Pattern.compile("elementId=\"(part\\.\\w+)\"")
            .matcher(model)
            .results()
            .map(part -> part.group(1))
            .toList();
    Pane[] panes =
        Pattern.compile("elementId=\"([^\"]+)\" containerData=\"(\\d+)\"")
            .matcher(model)
            .results()
            .map(pane -> Pane.stack(pane.group(1), Integer.parseInt(pane.group(2))))
            .toArray(Pane[]::new);
    panes[1] =
        Pane.stack(
            panes[1].id(),
            1,
            parts.stream().filter(part -> part.matches(".*(plan|course)")).toArray(String[]::new));
    panes[2] =
        Pane.stack(
            panes[2].id(),
            1,
            parts.stream().filter(part -> part.matches(".*(problems|par)")).toArray(String[]::new));
    PaneLayout kept =
        new PaneLayout(
                new Pane(
                    panes[0].id(), 1, true, List.of(panes).subList(1, panes.length), List.of(), ""),
                List.of())
            .changedBy(ReleasedFiles.settingsIn(folder).get("window.panes", ""));
    assertThat(kept.panes().collect(Collectors.toMap(Pane::id, Pane::weight)))
        .containsEntry("sash.left", 2000)
        .containsEntry("stack.text", 4000);
    assertThat(kept.panes().map(Pane::front)).contains("part.course", "part.par");
  }
}
