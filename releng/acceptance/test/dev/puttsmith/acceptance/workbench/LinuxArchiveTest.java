package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.ReleaseArchives;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The Linux archive, as an ordinary user without Java meets it: read-only, and with a space in its
 * path.
 */
@Tag("full")
class LinuxArchiveTest {
  /** Root would be let to write anywhere, so root hands over to nobody. */
  private static final String AS_USER =
      """
      set -e
      top="$PWD/My Apps/puttsmith"; app=$top/puttsmith
      user=(env -u JAVA_HOME PATH="$PWD/bin" HOME="$PWD/work")
      if ((EUID == 0)); then user=(setpriv --reuid=65534 --regid=65534 --clear-groups "${user[@]}"); fi
      user() { "${user[@]}" "$@"; }
      cd work
      """;

  @TempDir static Path folder;
  private static Terminal terminal;

  @BeforeAll
  static void unpack() {
    terminal = Terminal.in(folder);
    terminal
        .run(
            """
        set -e
        mkdir -p 'My Apps/puttsmith' work bin
        tar -xzf '%s'/*-linux-x86_64.tar.gz -C 'My Apps/puttsmith' --strip-components 1
        ln -s /usr/bin/* bin; rm -f bin/java
        chmod -R a-w 'My Apps'; chmod 755 .; chmod 777 work
        """
                .formatted(ReleaseArchives.folder()))
        .fine();
  }

  @AfterAll
  static void letItBeDeleted() {
    terminal.run("chmod -R u+w 'My Apps'; rm -r bin").fine();
  }

  @Test
  void everyCommandRuns() {
    String out =
        terminal
            .run(
                AS_USER
                    + """
        runs="$top/examples/roguelike"
        user "$app" new c; user "$app" check c; user "$app" format --check c
        user "$app" generate "$runs" --run Tutorial --seed 1 --out g.golf
        user "$app" shot g.golf --angle 0 --speed 3; user "$app" par c
        user "$app" balance "$runs" --run Tutorial --pool 1 --runs 10 --player regular
        for format in json web runtime tiled gltf blender godot plan; do
          user "$app" export c --format $format --out $format
        done
        echo 'hole A { par 2 lane { straight green } sign "שלום" at (2, 0) }' >sign.golf
        user "$app" export sign.golf --format gltf --out textured
        user "$app" import tiled/Opener.tmx --out i.golf
        user "$app" completion | grep -c tiled
        user "$app" lsp </dev/null || true
        user timeout 20 "$app" serve c --port 0 || test $? = 124
        """)
            .fine()
            .out();

    assertThat(out)
        .contains(
            "web/index.html",
            "runtime/c/lib/windows-x86_64/puttsmith.dll",
            "textured/course.glb",
            "i.golf",
            "http://127.0.0.1:");
  }

  @Test
  void theDesktopOpensAFileInItsWorkbench(@TempDir Path scratch) throws IOException {
    String added =
        terminal
            .run(
                AS_USER
                    + """
        user "$app" new 'my course'; user "$top/add-to-desktop"
        desktop-file-validate .local/share/applications/puttsmith.desktop
        user gio info --attributes standard::content-type 'my course/course.golf'; user gio mime text/x-golf
        """)
            .fine()
            .out();
    assertThat(added)
        .contains("content-type: text/x-golf")
        .containsPattern("Default application.*puttsmith.desktop");

    try (VirtualDesktop desktop = new VirtualDesktop(scratch.resolve("home"))) {
      desktop.start(1920, 1080);
      terminal
          .run(
              AS_USER
                  + "user DISPLAY=%s gio launch .local/share/applications/puttsmith.desktop 'my course/holes/01-opener.golf' >/dev/null 2>&1"
                      .formatted(desktop.display()))
          .fine();

      assertThat(FirstSitting.previewHeadings(desktop).height).isBetween(24, 30);
      FirstSitting.paintAndSave(desktop, folder.resolve("work/my course"));
      desktop.press("ctrl+q");
      Await.until("the window to go", () -> desktop.windows().isEmpty());
    }
    assertThat(
            terminal
                .run(AS_USER + "user \"$top/add-to-desktop\" --remove; user gio mime text/x-golf")
                .out())
        .doesNotContain("puttsmith.desktop");
  }

  @Test
  void withoutARuntimeAMissingJavaIsSaidOnTheScreen(@TempDir Path scratch) throws IOException {
    try (VirtualDesktop desktop = new VirtualDesktop(scratch.resolve("home"))) {
      desktop.start(800, 600);
      Process started =
          terminal.start("DISPLAY=%s JAVA_HOME=$PWD exec puttsmith".formatted(desktop.display()));

      desktop.awaitTitle("Puttsmith");
      assertThat(started.errorReader().readLine()).contains("Java 17 or newer is needed");
      assertThat(started.isAlive()).isTrue();
    }
  }
}
