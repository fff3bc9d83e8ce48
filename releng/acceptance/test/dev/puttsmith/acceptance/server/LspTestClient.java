package dev.puttsmith.acceptance.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.puttsmith.acceptance.PackagedProduct;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Speaks the protocol to a real {@code puttsmith lsp}, and fails on any byte that is not of it. */
final class LspTestClient implements AutoCloseable {
  private final Process server;
  private final List<JsonObject> unread = new ArrayList<>();
  private final Path log;
  private int requests;

  LspTestClient(Path home) throws IOException {
    log = Files.createTempFile(home, "server", ".log");
    server = PackagedProduct.start(home, "lsp").redirectError(log.toFile()).start();
  }

  /** What the server has written to standard error. */
  String log() throws IOException {
    return Files.readString(log);
  }

  static Map<String, Object> document(Path file) {
    return Map.of("uri", file.toUri().toString());
  }

  static Map<String, Object> position(int line, int character) {
    return Map.of("line", line, "character", character);
  }

  /** Gives the server's capabilities. */
  JsonObject initialize(Optional<Path> folder) throws IOException {
    Map<String, Object> params = new HashMap<>();
    params.put(
        "capabilities",
        JsonParser.parseString(
            "{textDocument: {completion: {completionItem: {snippetSupport: true}},"
                + " documentSymbol: {hierarchicalDocumentSymbolSupport: true}}}"));
    // With its spaces unescaped, as some editors send it.
    folder
        .map(root -> root.toUri().toString().replace("%20", " "))
        .ifPresent(uri -> params.put("workspaceFolders", List.of(Map.of("uri", uri, "name", ""))));
    JsonObject result = request("initialize", params).getAsJsonObject();
    sendNotification("initialized", Map.of());
    return result.getAsJsonObject("capabilities");
  }

  void open(Path file, String text) throws IOException {
    open(file.toUri().toString(), text);
  }

  void open(String uri, String text) throws IOException {
    sendNotification(
        "textDocument/didOpen",
        Map.of(
            "textDocument", Map.of("uri", uri, "languageId", "golf", "version", 1, "text", text)));
  }

  void change(Path file, String text) throws IOException {
    sendNotification(
        "textDocument/didChange",
        Map.of(
            "textDocument",
            Map.of("uri", file.toUri().toString(), "version", 2),
            "contentChanges",
            List.of(Map.of("text", text))));
  }

  JsonElement requestAt(String what, Path file, Map<String, Object> more) throws IOException {
    Map<String, Object> params = new HashMap<>(more);
    params.put("textDocument", document(file));
    return request("textDocument/" + what, params);
  }

  /** The result, or else the error. */
  JsonElement request(String method, Map<String, Object> params) throws IOException {
    int id = ++requests;
    send(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params));
    JsonObject answer =
        await(message -> !message.has("method") && message.get("id").getAsInt() == id);
    return answer.has("error") ? answer.get("error") : answer.get("result");
  }

  void sendNotification(String method, Map<String, Object> params) throws IOException {
    send(Map.of("jsonrpc", "2.0", "method", method, "params", params));
  }

  /** The next diagnostics of a file that have one with this code. */
  List<JsonObject> awaitProblem(Path file, String code) throws IOException {
    return awaitProblems(file.toUri().toString(), codes -> codes.contains(code));
  }

  /** The next diagnostics of a document whose codes are as wanted. */
  List<JsonObject> awaitProblems(String uri, Predicate<List<String>> wanted) throws IOException {
    while (true) {
      JsonObject published =
          await(
              message ->
                  message.has("method")
                      && message.getAsJsonObject("params").get("uri").getAsString().equals(uri));
      List<JsonObject> problems = objectsOf(published.getAsJsonObject("params").get("diagnostics"));
      if (wanted.test(
          problems.stream().map(problem -> problem.get("code").getAsString()).toList())) {
        return problems;
      }
    }
  }

  static List<JsonObject> objectsOf(JsonElement array) {
    return array.getAsJsonArray().asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  /** Hangs up, and gives the exit status. */
  int closeInputAndAwaitExit() throws IOException {
    server.getOutputStream().close();
    return server.onExit().join().exitValue();
  }

  @Override
  public void close() {
    server.destroyForcibly().onExit().join();
  }

  private void send(Map<String, Object> message) throws IOException {
    byte[] body = new Gson().toJson(message).getBytes(UTF_8);
    server.getOutputStream().write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    server.getOutputStream().write(body);
    server.getOutputStream().flush();
  }

  private JsonObject await(Predicate<JsonObject> wanted) throws IOException {
    for (int i = 0; ; i++) {
      if (i == unread.size()) {
        unread.add(receive());
      }
      if (wanted.test(unread.get(i))) {
        return unread.remove(i);
      }
    }
  }

  private JsonObject receive() throws IOException {
    InputStream in = server.getInputStream();
    StringBuilder header = new StringBuilder();
    while (header.indexOf("\r\n\r\n") < 0) {
      int next = in.read();
      assertThat(next).as("The server's output goes on after '%s'", header).isNotNegative();
      header.append((char) next);
    }
    assertThat(header).matches("Content-Length: \\d+\r\n\r\n");
    byte[] body = in.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", "")));
    return JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject();
  }
}
