package dev.puttsmith.exchange;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMoverTest {
  @TempDir Path folder;

  @Test
  void aMoveThatIsBlockedForAMomentIsMade() throws IOException {
    Path draft = Files.writeString(folder.resolve("draft"), "new");
    Path blocked = Files.createDirectory(folder.resolve("a.golf"));

    FileMover.move(draft, blocked, blocked.toFile()::delete, ATOMIC_MOVE);

    assertThat(blocked).hasContent("new");
  }

  @Test
  void oneThatStaysBlockedIsGivenUp() throws IOException {
    Path draft = Files.writeString(folder.resolve("draft"), "new");
    Path blocked = Files.createDirectory(folder.resolve("a.golf"));

    assertThatThrownBy(() -> FileMover.move(draft, blocked, () -> {}, ATOMIC_MOVE))
        .isInstanceOf(FileSystemException.class);
    assertThat(draft).hasContent("new");
  }
}
