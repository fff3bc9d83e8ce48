package dev.puttsmith.workbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFoldersTest {
  @TempDir Path home;

  @Test
  void linuxFollowsTheHomeOfTheEnvironment() {
    assertThat(UserFolders.of(Map.of("HOME", home.toString()), "Linux"))
        .isEqualTo(
            new UserFolders(
                home.resolve(".config/puttsmith"),
                home.resolve(".local/state/puttsmith"),
                home.resolve(".local/share/puttsmith")));
  }

  @Test
  void anXdgVariableWinsUnlessItIsEmptyOrRelative() {
    UserFolders folders =
        UserFolders.of(
            Map.of(
                "HOME",
                home.toString(),
                "XDG_STATE_HOME",
                home.resolve("s").toString(),
                "XDG_CONFIG_HOME",
                "",
                "XDG_DATA_HOME",
                "d"),
            "Linux");

    assertThat(folders)
        .isEqualTo(
            new UserFolders(
                home.resolve(".config/puttsmith"),
                home.resolve("s/puttsmith"),
                home.resolve(".local/share/puttsmith")));
  }

  @ParameterizedTest
  @CsvSource({"Mac OS X, Library/Application Support", "Windows 11, AppData/Roaming"})
  void otherSystemsKeepTheirHabits(String system, String place) {
    assertThat(UserFolders.of(Map.of("HOME", home.toString()), system).settings())
        .isEqualTo(home.resolve(place).resolve("puttsmith"));
  }
}
