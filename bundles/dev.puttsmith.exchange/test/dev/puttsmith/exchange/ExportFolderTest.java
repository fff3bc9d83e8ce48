package dev.puttsmith.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.puttsmith.exchange.ExportFolder.Outcome;
import java.io.IOException;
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
    folder.write("a", parcel("old", "a.txt", "holes/deep/gone.txt", "edited.txt"));
    Files.writeString(out.resolve("edited.txt"), "work");

    Outcome outcome = forced.write("a", parcel("new", "a.txt"));

    assertThat(out.toFile().list())
        .containsOnly(".puttsmith-export", "a.txt", "edited.txt", "mine.txt");
    assertThat(out.resolve("a.txt")).hasContent("new");
    assertThat(outcome.removed()).containsExactly(out.resolve("holes/deep/gone.txt"));
    assertThat(outcome.kept()).containsExactly(out.resolve("edited.txt"));
  }

  @Test
  void itStopsBeforeAnyChangeAtAllThatIsNotItsOwn() throws IOException {
    folder.write("a", parcel("old", "a.txt", "edited.txt", "gone.txt"));
    Files.writeString(out.resolve("edited.txt"), "work");
    Files.writeString(out.resolve("mine.txt"), "mine");
    String list = Files.readString(out.resolve(ExportManifest.FILE));
    Parcel next = parcel("new", "a.txt", "edited.txt", "mine.txt", "more/b.txt");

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

    folder.write("a", parcel("old", "a.txt"));
    folder.write("a", parcel("new", "a.txt"));

    assertThat(out.resolve("a.txt")).hasContent("new");
  }

  @Test
  void formatsShareAFolderAndItsFiles() throws IOException {
    folder.write("a", parcel("old", "a.txt", "both.txt"));
    folder.write("b", parcel("new", "b.txt", "both.txt"));
    folder.write("b", parcel("new", "b.txt"));
    assertThat(out.toFile().list()).contains("a.txt", "b.txt", "both.txt");

    folder.write("a", parcel("new", "a.txt"));
    assertThat(out.resolve("both.txt")).doesNotExist();
  }

  @Test
  void anExportThatWasKilledBetweenTwoFilesIsTakenUp() throws IOException {
    folder.write("a", parcel("1", "a.txt", "b.txt"));
    Parcel killed = parcel("2", "a.txt", "b.txt", "more/c.txt");
    byte[] list = new ExportPlan(folder, "a", killed, name -> false).meanwhile().bytes();
    Files.write(out.resolve(ExportManifest.FILE), list);
    Files.writeString(out.resolve("a.txt"), "2");
    Files.writeString(Files.createDirectory(out.resolve("more")).resolve("c.txt"), "2");
    AtomicFile.exported(out.resolve("b.txt")).prepare(new byte[1]);
    AtomicFile.exported(out.resolve("more/d.txt")).prepare(new byte[1]);

    folder.write("a", parcel("3", "a.txt", "b.txt"));

    assertThat(out.toFile().list()).containsOnly(".puttsmith-export", "a.txt", "b.txt");
    assertThat(out.resolve("a.txt")).hasContent("3");
  }

  @Test
  void aFailureLeavesThePreviousExportWholeAndItsOwn() throws IOException {
    folder.write("a", parcel("old", "a.txt"));
    Files.writeString(out.resolve("more"), "in the way");

    assertThatThrownBy(() -> folder.write("a", parcel("new", "a.txt", "more/b.txt")))
        .hasMessageContaining("more");

    assertThat(out.resolve("a.txt")).hasContent("old");
    assertThat(out.toFile().list()).containsOnly(".puttsmith-export", "a.txt", "more");
    folder.write("a", parcel("newer", "a.txt"));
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
        .write("a", parcel("new", "a.txt"));

    assertThat(out.resolve("link.txt")).hasContent("x");
    assertThat(inside).allMatch(Files::exists);
  }

  @Test
  void nothingIsWrittenThroughALink() throws IOException {
    Path outside = Files.writeString(top.resolve("note.txt"), "old");
    folder.write("a", parcel("old", "a.txt"));
    for (String name : List.of("a.txt", ExportManifest.FILE)) {
      Files.delete(out.resolve(name));
      Files.createSymbolicLink(out.resolve(name), outside);
    }
    Files.createSymbolicLink(out.resolve("up"), top);

    assertThat(obstacles(() -> folder.write("a", parcel("new", "a.txt")))).hasSize(1);
    assertThat(obstacles(() -> forced.write("a", parcel("new", "up/note.txt"))))
        .containsExactly("note.txt OUTSIDE");
    forced.write("a", parcel("new", "a.txt"));

    assertThat(out.resolve("a.txt")).hasContent("new");
    assertThat(outside).hasContent("old");
  }

  @Test
  void whatAScriptWroteStaysWhileItIsReservedAndIsCheckedBeforeItRunsAgain() throws IOException {
    Parcel parcel = parcel("script", "build.py").reserving("a.png").reserving("b.png");
    folder.write("a", parcel("render", "a.png", "b.png", "old.png"));
    Files.writeString(out.resolve("b.png"), "retouched");

    folder.write("a", parcel);

    assertThat(out.toFile().list()).contains("a.png", "b.png").doesNotContain("old.png");
    assertThat(obstacles(() -> folder.write("a", parcel, name -> true)))
        .containsExactly("b.png CHANGED");
  }

  private static Parcel parcel(String content, String... names) {
    Parcel parcel = new Parcel();
    List.of(names).forEach(name -> parcel.with(name, content));
    return parcel;
  }

  private static List<String> obstacles(ThrowingCallable export) {
    Throwable thrown = catchThrowable(export);
    assertThat(thrown).isInstanceOf(ExportConflict.class);
    return ((ExportConflict) thrown)
        .obstacles().stream().map(each -> each.file().getFileName() + " " + each.reason()).toList();
  }
}
