package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConversionTest {
  private static final String TEXT =
      "// Saved by Notepad, “ANSI”.\r\nhole Étang \"Café – 5 €\" {\r\n  par 2\r\n  hint \"Déjà vu…\"\r\n  map {\r\n    H\r\n    S\r\n  }\r\n}\r\n";

  /** Version 0.1.0 read this file. */
  private static final Path RELEASED =
      Path.of(
          System.getProperty("puttsmith.home"),
          "bundles/dev.puttsmith.cli/test/released/0.1.0/windows-1252.golf");

  @TempDir Path folder;
  private Path old;

  @BeforeEach
  void copyTheFile() throws IOException {
    old = Files.copy(RELEASED, folder.resolve("old.golf"));
  }

  @Test
  void aWindowsFileIsOneErrorUntilItIsConverted() throws IOException {
    String course = "use \"old.golf\"   course Tour \"Größe\" { holes Étang }";
    Path good = Files.writeString(folder.resolve("course.golf"), course, StandardCharsets.UTF_16);

    assertThat(CommandCall.in(folder, "check --no-par @").out().lines())
        .singleElement()
        .asString()
        .startsWith("@/old.golf:1:22: error: Line 1 is not UTF-8")
        .endsWith("[not-utf-8]");

    CommandCall conversion = CommandCall.in(folder, "format @ --from-encoding windows-1252");

    assertThat(conversion)
        .isEqualTo(
            new CommandCall(
                0,
                "@/old.golf\n",
                "As windows-1252, @/old.golf has: // Saved by Notepad, “ANSI”.\n"));
    assertThat(old).hasBinaryContent(TEXT.getBytes(StandardCharsets.UTF_8));
    assertThat(good).hasBinaryContent(course.getBytes(StandardCharsets.UTF_16));
    assertThat(CommandCall.in(folder, "check --no-par @").status()).isZero();
    assertThat(CommandCall.in(folder, "format @ --from-encoding windows-1251"))
        .isEqualTo(new CommandCall(0, "", ""));
    assertThat(old).hasBinaryContent(TEXT.getBytes(StandardCharsets.UTF_8));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      format @                                    | 1 | [not-utf-8]
      format @ --from-encoding US-ASCII           | 1 | Line 1 is not US-ASCII text
      format @ --from-encoding windows-1252 --check | 1 | ANSI
      format @ --from-encoding ansi?              | 2 | no encoding named 'ansi?'
      export @ --format json --out @/out          | 1 | [not-utf-8]
      shot @ --angle 0 --speed 2                  | 1 | [not-utf-8]
      import @/rows.txt --into @/old.golf         | 1 | [not-utf-8]
      import @/old.golf                           | 1 | old.golf: Line 1 is not UTF-8 text
      """)
  void nothingElseReadsOrChangesIt(String call, int status, String message) throws IOException {
    Files.writeString(folder.resolve("rows.txt"), "H\nS\n");

    CommandCall refused = CommandCall.in(folder, call);

    assertThat(refused.err()).contains(message);
    assertThat(refused.status()).isEqualTo(status);
    assertThat(old).hasSameBinaryContentAs(RELEASED);
  }

  @Test
  void anotherCourseIsNotExportedInPlaceOfOneThatCannotBeRead() throws IOException {
    Files.writeString(old, "course Main \"Café\" { holes A }", StandardCharsets.ISO_8859_1);
    Files.writeString(folder.resolve("b.golf"), "course Spare { holes B } hole B { map { SH } }");

    CommandCall export = CommandCall.in(folder, "export @ --format json --out @/out");

    assertThat(export.err()).contains("[not-utf-8]");
    assertThat(folder.resolve("out")).doesNotExist();
    assertThat(CommandCall.in(folder, "export @ --course Spare --format json --out @/out").status())
        .isZero();
  }
}
