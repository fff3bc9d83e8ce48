package dev.puttsmith.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.puttsmith.exchange.ExportFolder.Outcome;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportFolderTest {
  @TempDir private Path top;
  private Path out;
  private ExportFolder folder;
  private ExportFolder forced;

  @BeforeEach
  void makeAFolder() throws IOException {
    out = Files.createDirectory(top.resolve("out"));
    folder = new ExportFolder(out, file -> false);
    forced = new ExportFolder(out, file -> false, file -> true);
  }

  @Test
  void itsOwnFilesAreReplacedOrRemovedAndOthersStay() throws IOException {
    Files.writeString(out.resolve("mine.txt"), "mine");
    folder.write("a", exportFiles("old", "a.txt", "holes/deep/gone.txt", "edited.txt"));
    Files.writeString(out.resolve("edited.txt"), "work");

    Outcome outcome = forced.write("a", exportFiles("new", "a.txt"));

    assertThat(out.toFile().list())
        .containsOnly(".puttsmith-export", "a.txt", "edited.txt", "mine.txt");
    assertThat(out.resolve("a.txt")).hasContent("new");
    assertThat(outcome.removed()).containsExactly(out.resolve("holes/deep/gone.txt"));
    assertThat(outcome.kept()).containsExactly(out.resolve("edited.txt"));
  }

  @Test
  void itStopsBeforeAnyChangeAtAllThatIsNotItsOwn() throws IOException {
    folder.write("a", exportFiles("old", "a.txt", "edited.txt", "gone.txt"));
    Files.writeString(out.resolve("edited.txt"), "work");
    Files.writeString(out.resolve("mine.txt"), "mine");
    String list = Files.readString(out.resolve(ExportManifest.FILE));
    ExportFiles next = exportFiles("new", "a.txt", "edited.txt", "mine.txt", "more/b.txt");

    assertThat(obstacles(() -> folder.write("a", next)))
        .containsExactly("edited.txt CHANGED", "mine.txt FOREIGN");

    assertThat(out.resolve("a.txt")).hasContent("old");
    assertThat(out.resolve("gone.txt")).exists();
    assertThat(out.resolve("more")).doesNotExist();
    assertThat(out.resolve(ExportManifest.FILE)).hasContent(list);
    forced.write("a", next);
    assertThat(out.resolve("mine.txt")).hasContent("new");
  }

  @Test
  void aFileWithTheSameBytesNeedsNoForceAndIsFollowedFromThenOn() throws IOException {
    Files.writeString(out.resolve("a.txt"), "old");

    folder.write("a", exportFiles("old", "a.txt"));
    folder.write("a", exportFiles("new", "a.txt"));

    assertThat(out.resolve("a.txt")).hasContent("new");
  }

  @Test
  void formatsShareAFolderAndItsFiles() throws IOException {
    folder.write("a", exportFiles("old", "a.txt", "both.txt"));
    folder.write("b", exportFiles("new", "b.txt", "both.txt"));
    folder.write("b", exportFiles("new", "b.txt"));
    assertThat(out.toFile().list()).contains("a.txt", "b.txt", "both.txt");

    folder.write("a", exportFiles("new", "a.txt"));
    assertThat(out.resolve("both.txt")).doesNotExist();
  }

  @Test
  void anExportThatWasKilledBetweenTwoFilesIsTakenUp() throws IOException {
    folder.write("a", exportFiles("1", "a.txt", "b.txt"));
    ExportFiles killed = exportFiles("2", "a.txt", "b.txt", "more/c.txt");
    byte[] list = new ExportPlan(folder, "a", killed, name -> false).interimManifest().bytes();
    Files.write(out.resolve(ExportManifest.FILE), list);
    Files.writeString(out.resolve("a.txt"), "2");
    Files.writeString(Files.createDirectory(out.resolve("more")).resolve("c.txt"), "2");
    AtomicFile.exported(out.resolve("b.txt")).prepare(new byte[1]);
    AtomicFile.exported(out.resolve("more/d.txt")).prepare(new byte[1]);

    folder.write("a", exportFiles("3", "a.txt", "b.txt"));

    assertThat(out.toFile().list()).containsOnly(".puttsmith-export", "a.txt", "b.txt");
    assertThat(out.resolve("a.txt")).hasContent("3");
  }

  @Test
  void aFailureLeavesThePreviousExportWholeAndItsOwn() throws IOException {
    folder.write("a", exportFiles("old", "a.txt"));
    Files.writeString(out.resolve("more"), "in the way");

    assertThatThrownBy(() -> folder.write("a", exportFiles("new", "a.txt", "more/b.txt")))
        .hasMessageContaining("more");

    assertThat(out.resolve("a.txt")).hasContent("old");
    assertThat(out.toFile().list()).containsOnly(".puttsmith-export", "a.txt", "more");
    folder.write("a", exportFiles("newer", "a.txt"));
    assertThat(out.resolve("a.txt")).hasContent("newer");
  }

  @Test
  void anEditedListRemovesNothingOutsideNorHiddenNorASource() throws IOException {
    Path outside = Files.writeString(top.resolve("note.txt"), "x");
    Files.createSymbolicLink(out.resolve("up"), top);
    Files.createSymbolicLink(out.resolve("link.txt"), outside);
    List<Path> inside = List.of(out.resolve(".hidden"), out.resolve("rock.png"));
    for (Path file : inside) {
      Files.writeString(file, "x");
    }
    StringBuilder list = new StringBuilder("\0\u00ff damage\n");
    for (String name :
        List.of("../note.txt", "" + outside, "up/note.txt", "link.txt", ".hidden", "rock.png")) {
      list.append("a " + ExportManifest.checksum("x".getBytes(UTF_8)) + " " + name + "\r\n");
    }
    Files.writeString(out.resolve(ExportManifest.FILE), list);

    new ExportFolder(out, file -> file.endsWith("rock.png"), file -> true)
        .write("a", exportFiles("new", "a.txt"));

    assertThat(out.resolve("link.txt")).hasContent("x");
    assertThat(inside).allMatch(Files::exists);
  }

  @Test
  void nothingIsWrittenThroughALink() throws IOException {
    Path outside = Files.writeString(top.resolve("note.txt"), "old");
    folder.write("a", exportFiles("old", "a.txt"));
    for (String name : List.of("a.txt", ExportManifest.FILE)) {
      Files.delete(out.resolve(name));
      Files.createSymbolicLink(out.resolve(name), outside);
    }
    Files.createSymbolicLink(out.resolve("up"), top);

    assertThat(obstacles(() -> folder.write("a", exportFiles("new", "a.txt")))).hasSize(1);
    assertThat(obstacles(() -> forced.write("a", exportFiles("new", "up/note.txt"))))
        .containsExactly("note.txt OUTSIDE");
    forced.write("a", exportFiles("new", "a.txt"));

    assertThat(out.resolve("a.txt")).hasContent("new");
    assertThat(outside).hasContent("old");
  }

  @Test
  void whatAScriptWroteStaysWhileItIsReservedAndIsCheckedBeforeItRunsAgain() throws IOException {
    ExportFiles exportFiles =
        exportFiles("script", "build.py").reserving("a.png").reserving("b.png");
    folder.write("a", exportFiles("render", "a.png", "b.png", "old.png"));
    Files.writeString(out.resolve("b.png"), "retouched");

    folder.write("a", exportFiles);

    assertThat(out.toFile().list()).contains("a.png", "b.png").doesNotContain("old.png");
    assertThat(obstacles(() -> folder.write("a", exportFiles, name -> true)))
        .containsExactly("b.png CHANGED");
  }

  private static ExportFiles exportFiles(String content, String... names) {
    ExportFiles exportFiles = new ExportFiles();
    List.of(names).forEach(name -> exportFiles.with(name, content));
    return exportFiles;
  }

  private static List<String> obstacles(ThrowingCallable export) {
    Throwable thrown = catchThrowable(export);
    assertThat(thrown).isInstanceOf(ExportConflict.class);
    return ((ExportConflict) thrown)
        .obstacles().stream().map(each -> each.file().getFileName() + " " + each.reason()).toList();
  }

  @Test
  void aZipHoldsTheFilesAndReplacesOnlyItsOwnKind(@TempDir Path place) throws IOException {
    Path zip = place.resolve("new/my game.zip");
    ExportFolder target = new ExportFolder(zip, file -> false);
    target.write("web", new ExportFiles().with("index.html", "old"));
    target.write("web", new ExportFiles().with("index.html", "new"));

    try (FileSystem inside = FileSystems.newFileSystem(zip)) {
      assertThat(inside.getPath("index.html")).hasContent("new");
      Files.writeString(inside.getPath("mine.txt"), "added");
    }
    assertThatThrownBy(() -> target.write("web", new ExportFiles().with("index.html", "newer")))
        .isInstanceOf(ExportConflict.class);
    assertThat(zip.getParent().toFile().list()).containsExactly("my game.zip");
  }
}
