package dev.puttsmith.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A user's shell in a folder, with {@code puttsmith} on its path and no display. */
public record Terminal(Path folder, Path home) {
  /** What a line of shell did. */
  public record Result(int status, String out, String err) {
    /** Fails, showing the messages, unless the status is 0. */
    public Result fine() {
      assertThat(status).as("The exit status, after:%n%s%s", out, err).isZero();
      return this;
    }

    public JsonObject json() {
      return JsonParser.parseString(out).getAsJsonObject();
    }

    public List<JsonObject> jsonLines() {
      return out.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
    }
  }

  /** All tests are one user, so that the first fills the caches for the rest. */
  public static Terminal in(Path folder) {
    return new Terminal(folder, PackagedProduct.CACHES.getParent());
  }

  /** The objects in an array. */
  public static List<JsonObject> objects(JsonObject owner, String array) {
    return owner.getAsJsonArray(array).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  public Result run(String line) {
    Process process = start(line);
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(
            () -> textOf(process.getErrorStream()), task -> new Thread(task).start());
    try {
      process.getOutputStream().close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    String out = textOf(process.getInputStream());
    return new Result(process.onExit().join().exitValue(), out, err.join());
  }

  public Process start(String line) {
    ProcessBuilder shell = PackagedProduct.start(home).directory(folder.toFile());
    String scripts = Path.of(shell.command().get(0)).getParent().toString();
    shell.environment().merge("PATH", scripts, (rest, first) -> first + File.pathSeparator + rest);
    shell.environment().remove("JAVA_TOOL_OPTIONS");
    try {
      // Through a file, because Java would pass an argument in the encoding of its own locale.
      Path script = Files.createTempFile("line", ".sh");
      script.toFile().deleteOnExit();
      return shell.command("bash", Files.writeString(script, line).toString()).start();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static String textOf(InputStream stream) {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
