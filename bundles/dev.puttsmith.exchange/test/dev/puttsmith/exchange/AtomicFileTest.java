package dev.puttsmith.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void aNewFileGetsTheUsualPermissions() throws IOException {
    Path file = folder.resolve("a.golf");

    write(file, "new");

    assertThat(file).hasContent("new");
    assertThat(names()).containsExactly("a.golf");
    assertThat(modeOf(file)).isEqualTo(modeOf(Files.createFile(folder.resolve("usual"))));
  }

  @Test
  void permissionsSurvive() throws IOException {
    Path file = file("a.golf", "rwxr-----");

    write(file, "new");

    assertThat(file).hasContent("new");
    assertThat(modeOf(file)).isEqualTo("rwxr-----");
  }

  @Test
  void aChainOfLinksSurvives() throws IOException {
    Path file = file("real.golf", "rw-r--r--");
    Path sub = Files.createDirectory(folder.resolve("sub"));
    Path near = Files.createSymbolicLink(sub.resolve("near"), Path.of("../real.golf"));
    Path far = Files.createSymbolicLink(folder.resolve("far"), Path.of("sub/near"));

    write(far, "new");

    assertThat(file).hasContent("new");
    assertThat(List.of(near, far)).allMatch(Files::isSymbolicLink);
  }

  @Test
  void aLinkToNothingGetsItsFile() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("later.golf"));

    write(link, "new");

    assertThat(link).isSymbolicLink();
    assertThat(folder.resolve("later.golf")).hasContent("new");
  }

  @Test
  void aLoopOfLinksIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> write(link, "new")).hasMessageContaining("symbolic links");
  }

  @Test
  void aReadOnlyFileIsRefusedWhoeverAsks() throws IOException {
    Path file = file("a.golf", "r--r--r--");

    assertThatThrownBy(() -> write(file, "new")).hasMessage(file + ": The file is read-only");
    assertThat(file).hasContent("old");
    assertThat(names()).containsExactly("a.golf");
  }

  @Test
  void aFolderIsRefused() {
    assertThatThrownBy(() -> write(folder, "new")).hasMessage(folder + ": Is a folder");
  }

  @Test
  void aMissingFolderIsReportedUnderTheFilesName() {
    Path file = folder.resolve("gone/a.golf");

    assertThatThrownBy(() -> write(file, "new")).hasMessage(file + ": No such file or folder");
  }

  @Test
  void aFailureAfterWritingLeavesNoLitter() throws IOException {
    Path tooLong = folder.resolve("a".repeat(300));

    assertThatThrownBy(() -> write(tooLong, "new")).isInstanceOf(IOException.class);
    assertThat(names()).isEmpty();
  }

  @Test
  void aReaderNeverSeesPartOfAFile() throws IOException {
    Path file = folder.resolve("a.golf");
    int size = 200_000;
    AtomicFile.write(file, new byte[size]);
    CompletableFuture<Void> stop = new CompletableFuture<>();
    CompletableFuture<Set<Long>> seen =
        CompletableFuture.supplyAsync(
            () -> {
              Set<Long> sizes = new HashSet<>();
              do {
                sizes.add(file.toFile().length());
              } while (!stop.isDone());
              return sizes;
            });

    try {
      for (int save = 0; save < 10; save++) {
        AtomicFile.write(file, new byte[size]);
      }
    } finally {
      stop.complete(null);
    }

    assertThat(seen.join()).containsExactly((long) size);
  }

  private Path file(String name, String mode) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "old");
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }

  private static String modeOf(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, text.getBytes(UTF_8));
  }
}
