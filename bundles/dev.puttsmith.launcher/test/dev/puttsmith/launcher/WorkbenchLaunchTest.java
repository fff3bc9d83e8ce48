package dev.puttsmith.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WorkbenchLaunchTest {
  private static final long SELF = ProcessHandle.current().pid();
  private static final long ENDED = Integer.MAX_VALUE;

  @TempDir Path folder;

  @BeforeEach
  void install() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("plugins"))
            .resolve("org.eclipse.equinox.launcher_1.jar"),
        "");
  }

  private JvmCall call(OperatingSystem system, String path, long process) throws IOException {
    Map<String, String> environment =
        Map.of(
            "HOME",
            folder.toString(),
            "PUTTSMITH_HOME",
            folder.toString(),
            "PUTTSMITH_PRODUCT",
            folder.toString());
    return new WorkbenchLaunch(new Installation(system, environment, folder)).call(path, process);
  }

  private Path startAnotherBuild(long process) throws IOException {
    Files.createTempFile(folder.resolve("plugins"), "new", ".jar");
    List<String> words = call(OperatingSystem.LINUX, "", process).words();
    return Files.createDirectory(Path.of(words.get(words.indexOf("-configuration") + 1)));
  }

  @Test
  void aBuildsCacheStaysWhileAWorkbenchRunsFromIt() throws IOException {
    Path running = startAnotherBuild(SELF);
    Path ended = startAnotherBuild(ENDED);

    assertThat(startAnotherBuild(SELF)).isNotIn(running, ended);
    assertThat(running).isDirectory();
    assertThat(ended).doesNotExist();
  }

  @Test
  void aMacDrawsOnItsFirstThread() throws IOException {
    assertThat(call(OperatingSystem.named("Mac OS X"), "", SELF).words())
        .contains("-XstartOnFirstThread");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPathIsNeverRunByTheShell() throws IOException {
    String path = "it's $(touch run) `touch run` \"\\\n;*";
    String line =
        call(OperatingSystem.LINUX, path, SELF)
            .shellLine()
            .replaceFirst("(?s) exec '.*", " printenv PUTTSMITH_OPEN");

    Process shell = new ProcessBuilder("sh", "-c", line).directory(folder.toFile()).start();

    assertThat(shell.getInputStream()).hasContent(path + "\n");
    assertThat(folder.resolve("run")).doesNotExist();
  }
}
