package dev.puttsmith.workbench.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.ReleasedFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedExportOrderTest {
  @TempDir Path folder;

  @Test
  void theLastExportIsKeptAndStillNamesItsCourse() throws IOException {
    Path project = folder.resolve("project");

    ExportOrder order = ExportOrder.load(project, ReleasedFiles.settingsIn(folder));

    assertThat(order)
        .extracting(ExportOrder::format, ExportOrder::folder, ExportOrder::onSave)
        .containsExactly("godot", "out/für Godot", true);
    assertThat(ExportSubject.in(project, order.saved()))
        .filteredOn(subject -> subject.key().equals(order.subject()))
        .extracting(ExportSubject::label)
        .containsExactly("The Tour (2 holes)");
  }
}
