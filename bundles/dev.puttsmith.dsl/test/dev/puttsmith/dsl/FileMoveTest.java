package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileMoveTest {
  private static final Path TOP = Path.of("project").toAbsolutePath();

  private static String after(String from, String to, String file, String text)
      throws RenameRefused {
    return new FileMove(TOP.resolve(from), TOP.resolve(to))
        .follow(TOP.resolve(file), text)
        .appliedTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.golf       | b.golf       | c.golf       | use "a.golf" // "a.golf"   | use "b.golf" // "a.golf"
      a.golf       | b.golf       | in/c.golf    | USE /* it */ “..\\a.golf”  | USE /* it */ "../b.golf"
      holes        | front        | c.golf       | use "holes/" use "holes2"  | use "front" use "holes2"
      holes        | front        | c.golf       | use "holes/a.golf" hole {  | use "front/a.golf" hole {
      holes        | front        | holes/a.golf | use "./b.golf" use "../t"  | use "./b.golf" use "../t"
      holes        | all/holes    | holes/a.golf | use "b.golf" use "../t"    | use "b.golf" use "../../t"
      holes/a.golf | holes/b.golf | c.golf       | use "holes"                | use "holes"
      holes/a.golf | a.golf       | holes/a.golf | use ".."                   | use "."
      art          | look         | c.golf       | theme T { sound hit "art/a.ogg" } | theme T { sound hit "look/a.ogg" }
      t.golf       | in/t.golf    | t.golf       | tile T { picture "t.png" } | tile T { picture "../t.png" }
      """)
  void pathsLeadWhereTheyDid(String from, String to, String file, String text, String wanted)
      throws RenameRefused {
    assertThat(after(from, to, file, text)).isEqualTo(wanted);
  }

  @Test
  void whatLeavesAUsedFolderGetsAUseOfItsOwn() throws RenameRefused {
    assertThat(after("holes/a.golf", "back/a.golf", "c.golf", "use \"holes\"\r\n"))
        .isEqualTo("use \"holes\"\r\nuse \"back/a.golf\"\r\n");
    assertThat(after("holes/a.golf", "back/a.golf", "c.golf", "use \"holes\" use \"back\""))
        .isEqualTo("use \"holes\" use \"back\"");
  }

  @Test
  void aFileThatCannotBeParsedStopsOnlyAMoveThatConcernsIt() throws RenameRefused {
    String newer = "format 9 use \"a.golf\"";

    assertThat(after("b.golf", "d.golf", "c.golf", newer)).isEqualTo(newer);
    assertThatThrownBy(() -> after("a.golf", "d.golf", "c.golf", newer))
        .hasMessageContainingAll("c.golf", "format 9");
  }
}
