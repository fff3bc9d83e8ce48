package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.Terminal;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Linux archive, as an ordinary user meets it: read-only, and with a space in its path. */
@Tag("full")
class PackageTest {
  /** Root would be let to write anywhere, so root hands over to nobody. */
  private static final String AS_USER =
      """
      app="$PWD/My Apps/puttsmith/puttsmith"
      cd work
      user() { if ((EUID == 0)); then setpriv --reuid=65534 --regid=65534 --clear-groups "$@"; else "$@"; fi; }
      export HOME=$PWD
      """;

  @TempDir static Path folder;
  private static Terminal terminal;

  @BeforeAll
  static void packAndUnpack() {
    terminal = Terminal.in(folder);
    terminal
        .run(
            """
            set -e
            "$PUTTSMITH_HOME/releng/package" dist
            mkdir -p 'My Apps/puttsmith' work
            tar -xzf dist/*-linux-x86_64.tar.gz -C 'My Apps/puttsmith' --strip-components 1
            chmod -R a-w 'My Apps'; chmod 755 .; chmod 777 work
            """)
        .fine();
  }

  @AfterAll
  static void letItBeDeleted() {
    terminal.run("chmod -R u+w 'My Apps'").fine();
  }

  @Test
  void everyArchiveHasAStartScriptTheExamplesAndTheLicences() {
    assertThat(terminal.run("tar -tzf dist/*-macos-aarch64.tar.gz").fine().out())
        .contains(
            "/puttsmith\n", "/examples/impossible/course.golf", "/licences/README.md", "swt.cocoa");
    assertThat(terminal.run("unzip -Z1 dist/*-windows-x86_64.zip").fine().out())
        .contains(
            "/puttsmith.cmd",
            "/examples/impossible/course.golf",
            "/licences/Apache-2.0.txt",
            "swt.win32");
    assertThat(terminal.run("unzip -Z1 dist/*-p2.zip").fine().out())
        .contains("content.jar", "features/dev.puttsmith.feature_");
  }

  @Test
  void everyCommandRuns() {
    String out =
        terminal
            .run(
                AS_USER
                    + """
                    set -e
                    runs="${app%/*}/examples/roguelike"
                    user "$app" new c; user "$app" check c; user "$app" format --check c
                    user "$app" generate "$runs" --run Tutorial --seed 1 --out g.golf
                    user "$app" shot g.golf --angle 0 --speed 3; user "$app" par c
                    user "$app" balance "$runs" --run Tutorial --pool 1 --runs 10 --player regular
                    for format in json web runtime tiled gltf blender godot plan; do user "$app" export c --format $format --out $format; done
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
            "i.golf",
            "http://127.0.0.1:");
  }

  @Test
  void theWorkbenchOpens() {
    String session = "\"$0\" & xdotool search --sync --name Puttsmith getwindowname; kill $!";

    assertThat(
            terminal
                .run(AS_USER + "user timeout 120 xvfb-run -a bash -c '" + session + "' \"$app\"")
                .fine()
                .out())
        .contains("Puttsmith");
  }
}
