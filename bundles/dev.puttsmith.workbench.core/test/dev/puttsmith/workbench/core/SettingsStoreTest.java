package dev.puttsmith.workbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsStoreTest {
  @TempDir Path folder;

  private Path file() {
    return folder.resolve("deep/settings.properties");
  }

  @Test
  void valuesLastToTheNextStart() {
    SettingsStore settings = new SettingsStore(file());
    settings.put("a key = odd", "Grün\n#1");
    settings.put("size", 14);
    settings.put("dark", true);
    settings.putPaths("recent", List.of(folder, file()));

    SettingsStore next = new SettingsStore(file());

    assertThat(next.get("a key = odd")).contains("Grün\n#1");
    assertThat(next.get("size", 10)).isEqualTo(14);
    assertThat(next.get("dark", false)).isTrue();
    assertThat(next.paths("recent")).containsExactly(folder, file());
  }

  @Test
  void twoWorkbenchesKeepEachOthersKeys() {
    SettingsStore one = new SettingsStore(file());
    SettingsStore other = new SettingsStore(file());

    one.put("theme", "dark");
    other.put("size", 14);

    assertThat(new SettingsStore(file()).get("theme")).contains("dark");
    assertThat(new SettingsStore(file()).get("size")).contains("14");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"size=big\ndark=maybe\nrecent=\\u0000", "size=\\u12", "\0\1ÿ", "size=99999999999"})
  void junkCountsAsNotSet(String junk) throws IOException {
    Files.createDirectories(file().getParent());
    Files.writeString(file(), junk, StandardCharsets.ISO_8859_1);

    SettingsStore settings = new SettingsStore(file());
    settings.put("theme", "dark");

    assertThat(settings.get("size", 10)).isEqualTo(10);
    assertThat(settings.get("dark", true)).isTrue();
    assertThat(settings.paths("recent")).isEmpty();
    assertThat(new SettingsStore(file()).get("theme")).contains("dark");
  }
}
