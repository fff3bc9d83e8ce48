package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.NewerDebian;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.ReleaseArchives;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Windows archive at 150%, in Wine 10: older ones show nothing of an OpenGL canvas. */
@Tag("full")
class WindowsArchiveTest {
  private static final String PROJECT = "Łąka 球";

  @TempDir static Path scratch;
  private static Path folder;
  private static Terminal terminal;
  private static VirtualDesktop desktop;

  @BeforeAll
  static void unpack() throws IOException {
    folder =
        NewerDebian.folderWith(
            "wine wine64 fonts-liberation libgl1-mesa-dri libglx-mesa0 libgl1", "windows");
    terminal = Terminal.in(folder);
    desktop = new VirtualDesktop(scratch.resolve("home"));
    desktop.start(1920, 1080);
    run("""
        unzip -q '%s'/*-windows-x86_64.zip; mv puttsmith-* 'My Apps'
        inside wine reg add 'HKCU\\Control Panel\\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null 2>&1
        inside wineserver --wait
        """
            .formatted(ReleaseArchives.folder()))
        .fine();
  }

  @AfterAll
  static void stop() {
    run("inside wineserver --kill; inside wineserver --wait");
    desktop.close();
  }

  @Test
  void theCommandsAnswerAsOnLinux() {
    String calls =
        """
        mkdir -p lsp; cp 'My Apps'/examples/puzzles/holes/01-kidney.golf Łąka.golf
        %1$s check Łąka.golf; %1$s export Łąka.golf --format json --out %2$s >/dev/null; cksum <%2$s/course.json
        %1$s export Łąka.golf --format plan --out %2$s-plan >/dev/null; cksum <%2$s-plan/site.dxf
        %1$s check gone.golf 2>/dev/null || echo $?
        greeting='{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}'
        mkfifo %2$s-answers; { printf 'Content-Length: %%s\\r\\n\\r\\n%%s' ${#greeting} "$greeting"; head -c 14 <&3 >%2$s-answer; } 3<%2$s-answers | %1$s lsp >%2$s-answers || true
        cat %2$s-answer
        """;
    String onLinux = run(calls.formatted("puttsmith", "linux")).fine().out();

    assertThat(onLinux).contains("Łąka.golf:1:6: info", "\n2\nContent-Length");
    assertThat(run(calls.formatted("inside wine 'My Apps/puttsmith.com'", "windows")).fine().out())
        .isEqualTo(onLinux);
  }

  @Test
  void aPromptFindsTheCommandLineByEitherName() {
    ProjectFolders.write(
        folder.resolve("both.bat"),
        "@cd \"My Apps\"\r\n@puttsmith --version\r\n@call puttsmith.cmd --version\r\n");

    assertThat(run("inside wine cmd /c both.bat").fine().out()).matches("(puttsmith [\\d.]+\n){2}");
  }

  @Test
  void theWorkbenchPaintsAndSaves() {
    run("inside wine 'My Apps/puttsmith.com' new '%s'; ln -s '%1$s' project".formatted(PROJECT))
        .fine();
    Process workbench =
        terminal.start(script("inside wine 'My Apps/Puttsmith.exe' '%s'".formatted(PROJECT)));

    assertThat(FirstSitting.previewHeadings(desktop).height).isBetween(36, 48);
    assertThat(desktop.titles()).as("No console").hasSize(1);
    FirstSitting.paintAndSave(desktop, folder.resolve("project"));
    desktop.press("ctrl+q");
    assertThat(workbench.onExit().join().exitValue()).isZero();
  }

  @Test
  void withoutARuntimeAMissingJavaIsSaidOnTheScreen() {
    run("mkdir bare; cp -al 'My Apps'/{Puttsmith.exe,puttsmith.com,product} bare").fine();
    assertThat(run("inside wine bare/puttsmith.com check").err())
        .contains("Java 17 or newer is needed");

    Process started = terminal.start(script("inside wine bare/Puttsmith.exe"));
    desktop.awaitTitle("Puttsmith");
    desktop.press("Return");

    assertThat(started.onExit().join().exitValue()).isEqualTo(2);
  }

  private static Terminal.Result run(String lines) {
    return terminal.run(script(lines));
  }

  /** Wine reads /proc, which the folder has only while it runs. */
  private static String script(String lines) {
    return """
        set -e
        inside() {
          env -i PATH=/usr/bin:/usr/lib/x86_64-linux-gnu/wine LC_ALL=C.UTF-8 HOME=/root DISPLAY=%s \\
            WINEPREFIX=/%3$s/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= \\
            timeout 600 unshare --mount-proc --root '%s' --wd /%3$s "$@"
        }
        """
            .formatted(desktop.display(), NewerDebian.ROOT, NewerDebian.ROOT.relativize(folder))
        + lines;
  }
}
