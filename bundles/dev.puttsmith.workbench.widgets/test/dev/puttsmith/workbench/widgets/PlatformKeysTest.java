package dev.puttsmith.workbench.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The keys that all the workbench's bundles bind. */
class PlatformKeysTest {
  private static List<String> bound() throws IOException {
    List<String> keys = new ArrayList<>();
    try (Stream<Path> models =
        Files.find(Path.of(".."), 3, (file, any) -> file.toString().endsWith(".e4xmi"))) {
      for (Path model : models.toList()) {
        Pattern.compile("keySequence=\"([^\"]+)")
            .matcher(Files.readString(model))
            .results()
            .forEach(found -> keys.add(found.group(1)));
      }
    }
    // Plan and preview each have their own use for plain letters.
    return keys.stream().filter(key -> key.matches("(M1|M3|CTRL).*|.*F\\d+")).toList();
  }

  @Test
  void noneIsAltGrAndACharacterOrStandsTwice() throws IOException {
    assertThat(bound())
        .doesNotHaveDuplicates()
        .contains("M1+S")
        .noneMatch(key -> key.matches("M1\\+(M2\\+)?M3\\+."));
  }

  @Test
  void onMacOsNoneTypesACharacterOrIsTheSystemsOrStandsTwice() throws IOException {
    assertThat(bound().stream().map(PlatformKeys::onMacOs))
        .doesNotHaveDuplicates()
        .noneMatch(key -> key.matches("(M2\\+)?M3\\+.|M1\\+(H|M|F5|SPACE|TAB)|.*F11"))
        .contains("M4+1", "M3+PAGE_UP", "M1+S");
  }
}
