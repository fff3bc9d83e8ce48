package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentSaverTest extends WorkbenchTestBase {
  private static final String ODD = "// Grün  \r\nhole Odd {\n\tmap {\r  H\r\n S  \n oops";

  @ParameterizedTest
  @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
  void savingKeepsEveryByteThatWasNotEdited(String encoding, boolean marked) throws IOException {
    String text = (marked ? "\uFEFF" : "") + ODD;
    Path file = Files.writeString(bench.file("odd.golf"), text, Charset.forName(encoding));
    GolfDocument odd = bench.open("odd.golf");

    bench.workspace.save(odd);
    assertThat(file).hasBinaryContent(text.getBytes(encoding));

    HeadlessWorkbench.type(odd, ODD.length(), "é");
    bench.workspace.save(odd);
    assertThat(file).hasBinaryContent((text + "é").getBytes(encoding));

    odd.undo();
    bench.workspace.save(odd);
    assertThat(file).hasBinaryContent(text.getBytes(encoding));
  }

  @Test
  void linksAndPermissionsSurvive() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path real = Files.writeString(folder.resolve("real.golf"), "// real");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(bench.file("link.golf"), real);
    GolfDocument linked = bench.open("link.golf");
    HeadlessWorkbench.type(linked, 7, "ly");

    bench.workspace.save(linked);

    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("// really");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void twoNamesForOneFileShareADocument() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Files.createSymbolicLink(bench.file("alias.golf"), bench.file("holes.golf"));

    assertThat(bench.open("alias.golf")).isSameAs(bench.holes());
  }

  @Test
  void aReadOnlyFileStaysWholeAndItsEditorDirty() {
    bench.paint(1, 1, '~');
    assertThat(bench.file("holes.golf").toFile().setReadOnly()).isTrue();

    assertThat(bench.workspace.save(bench.holes())).isFalse();

    assertThat(bench.file("holes.golf")).hasContent(HeadlessWorkbench.HOLES);
    assertThat(bench.holes().dirty().getValue()).isTrue();
    assertThat(bench.user.heard).singleElement().asString().contains("holes.golf", "read-only");
  }

  @Test
  void onlyASaveThatWorkedIsAnnounced() {
    List<GolfDocument> saved = new ArrayList<>();
    bench.workspace.onSave(saved::add);
    bench.paint(1, 1, '~');
    bench.workspace.save(bench.holes());
    bench.paint(1, 1, 'z');
    bench.file("holes.golf").toFile().setReadOnly();
    bench.workspace.save(bench.holes());

    assertThat(saved).containsExactly(bench.holes());
  }

  @Test
  void aFileThatCannotBeOpenedIsNamedWithTheReason() {
    assertThat(bench.workspace.open(bench.file("none.golf"))).isEmpty();

    assertThat(bench.user.heard).singleElement().asString().contains("none.golf", "No such file");
  }
}
