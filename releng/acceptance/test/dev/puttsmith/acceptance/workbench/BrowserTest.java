package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.ProjectFolders;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Play in Browser, with a stand-in for the browser that only notes the address. */
class BrowserTest {
  private static final String COURSE =
      "course C \"First\" { holes A }\nhole A { par 2 map { S.H } }\n";

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile("course.golf", COURSE)
          .with(
              "../home/.config/mimeapps.list",
              "[Default Applications]\nx-scheme-handler/http=notes.desktop\n")
          .with(
              "../home/.local/share/applications/notes.desktop",
              "[Desktop Entry]\nType=Application\nName=Notes\nExec=sh -c 'echo \"$0\" > ~/address' %u\n");

  @Test
  void theBrowserIsSentToAGameThatFollowsTheSavedFiles() {
    WORKBENCH.desktop().awaitTitle("course.golf");
    WORKBENCH.desktop().press("ctrl+shift+b");
    Await.until("the address", () -> WORKBENCH.read("../home/address").endsWith("/\n"));
    URI address = URI.create(WORKBENCH.read("../home/address").strip());

    assertThat(address).hasHost("127.0.0.1");
    Await.until("the game", () -> fetch(address).contains("<title>First</title>"));
    assertThat(fetch(address.resolve("rules.js"))).startsWith("function puttsmithRules");

    ProjectFolders.write(
        WORKBENCH.project().resolve("course.golf"), COURSE.replace("First", "Second"));
    Await.until("the new game", () -> fetch(address).contains("<title>Second</title>"));
  }

  private static String fetch(URI address) {
    try (InputStream content = address.toURL().openStream()) {
      return new String(content.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
