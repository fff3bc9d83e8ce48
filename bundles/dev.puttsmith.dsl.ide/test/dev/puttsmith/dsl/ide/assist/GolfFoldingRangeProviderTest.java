package dev.puttsmith.dsl.ide.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GolfFoldingRangeProviderTest {
  @ParameterizedTest
  @ValueSource(strings = {"solution { }", "par par"})
  void blocksAndCommentsOfSeveralLinesFoldEvenAfterAnError(String clause, @TempDir Path folder)
      throws IOException {
    String block = "{ // d\n  " + clause + "\n  map {\n    H\n  }\n}";
    String text = "// a\n// b\n\n// c\nhole A " + block + "\n/* e\n*/";
    AssistFixture fixture = new AssistFixture(folder).with("a.golf", "|" + text);

    assertThat(fixture.assistant.folds(fixture.file))
        .map(fold -> fold.of(text))
        .containsExactly("// a\n// b", block, "{\n    H\n  }", "/* e\n*/");
  }
}
