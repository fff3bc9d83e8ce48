package dev.puttsmith.workbench.core;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where the workbench keeps the user's own files. None of them need exist yet.
 *
 * @param settings preferences, which are worth a backup
 * @param state what lets the next start go on where this one stopped
 * @param data the user's copy of the examples
 */
public record UserFolders(Path settings, Path state, Path data) {
  public static UserFolders ofUser() {
    return of(System.getenv(), System.getProperty("os.name"));
  }

  /** Follows the XDG variables wherever they are set, and otherwise the system's habit. */
  static UserFolders of(Map<String, String> environment, String system) {
    Path home = variable(environment, "HOME").orElse(Path.of(System.getProperty("user.home")));
    Path settings = home.resolve(".config");
    Path state = home.resolve(".local/state");
    Path data = home.resolve(".local/share");
    if (system.startsWith("Mac")) {
      settings = home.resolve("Library/Application Support");
      state = settings;
      data = settings;
    } else if (system.startsWith("Windows")) {
      settings = variable(environment, "APPDATA").orElse(home.resolve("AppData/Roaming"));
      state = variable(environment, "LOCALAPPDATA").orElse(home.resolve("AppData/Local"));
      data = settings;
    }
    return new UserFolders(
        variable(environment, "XDG_CONFIG_HOME").orElse(settings).resolve("puttsmith"),
        variable(environment, "XDG_STATE_HOME").orElse(state).resolve("puttsmith"),
        variable(environment, "XDG_DATA_HOME").orElse(data).resolve("puttsmith"));
  }

  private static Optional<Path> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).map(Path::of).filter(Path::isAbsolute);
  }
}
