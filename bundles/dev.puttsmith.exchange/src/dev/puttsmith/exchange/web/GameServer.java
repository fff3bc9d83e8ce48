package dev.puttsmith.exchange.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.game.data.DataBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32;

/**
 * Serves one game from memory, to this machine alone. No request reaches the disk. The page gets a
 * script that polls for changes: it reloads for a new game, and lists the errors that hold one
 * back.
 */
final class GameServer implements AutoCloseable {
  /** Browsers keep saved progress by port, so the same one is used whenever it is free. */
  private static final int USUAL_PORT = 7888;

  private static final String LIVE_SCRIPT = "live.js";
  private static final String NEWS = "news.json";
  private static final String WAITING_PAGE =
      "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>Puttsmith</title>"
          + "<link rel=\"icon\" href=\"data:,\"><body></body></html>";

  private final ExecutorService workers = Executors.newCachedThreadPool();
  private final HttpServer server;
  private final byte[] liveScript;
  private ExportFiles game = new ExportFiles().with(WebExport.PAGE, WAITING_PAGE);
  private volatile Map<String, byte[]> served;

  GameServer(OptionalInt port) throws IOException {
    try (InputStream script = GameServer.class.getResourceAsStream(LIVE_SCRIPT)) {
      liveScript = script.readAllBytes();
    }
    showErrors(List.of());
    server = port.isPresent() ? bound(port.getAsInt()) : boundAsUsual();
    server.setExecutor(workers);
    server.createContext("/", this::answer);
    server.start();
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
  }

  void show(ExportFiles newGame) {
    game = newGame;
    showErrors(List.of());
  }

  /** The last good game stays playable. */
  void showErrors(List<String> errors) {
    CRC32 sum = new CRC32();
    game.files().values().forEach(sum::update);
    String edition = Long.toHexString(sum.getValue());
    String script =
        "<script src=\"%s\" data-edition=\"%s\"></script>".formatted(LIVE_SCRIPT, edition);
    String page = new String(game.files().get(WebExport.PAGE), StandardCharsets.UTF_8);
    DataBuilder news = new DataBuilder().with("edition", edition).with("errors", errors);
    ExportFiles all = new ExportFiles();
    game.files().forEach(all::with);
    served =
        all.with(WebExport.PAGE, page.replace("</body>", script + "</body>"))
            .with(LIVE_SCRIPT, liveScript)
            .with(NEWS, JsonFormatter.of(news))
            .files();
  }

  @Override
  public void close() {
    server.stop(0);
    workers.shutdownNow();
  }

  private static HttpServer boundAsUsual() throws IOException {
    try {
      return bound(USUAL_PORT);
    } catch (BindException taken) {
      return bound(0);
    }
  }

  private static HttpServer bound(int port) throws IOException {
    InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    return HttpServer.create(new InetSocketAddress(loopback, port), 0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = Objects.toString(exchange.getRequestURI().getPath(), "");
      String name = path.equals("/") ? WebExport.PAGE : path.replaceFirst("^/", "");
      byte[] content = served.get(name);
      String method = exchange.getRequestMethod();
      if (!isLocal(exchange.getRequestHeaders().getFirst("Host"))) {
        exchange.sendResponseHeaders(403, -1);
      } else if (!method.equals("GET") && !method.equals("HEAD")) {
        exchange.getResponseHeaders().set("Allow", "GET, HEAD");
        exchange.sendResponseHeaders(405, -1);
      } else if (content == null) {
        exchange.sendResponseHeaders(404, -1);
      } else {
        send(exchange, name, method.equals("GET") ? content : new byte[0]);
      }
    }
  }

  private static void send(HttpExchange exchange, String name, byte[] content) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", MediaTypes.of(name));
    exchange.getResponseHeaders().set("Cache-Control", "no-store");
    exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
    exchange.getResponseHeaders().set("Cross-Origin-Resource-Policy", "same-origin");
    exchange.sendResponseHeaders(200, content.length == 0 ? -1 : content.length);
    exchange.getResponseBody().write(content);
  }

  /** A site that points its own name at this machine must not get to read an unreleased game. */
  private static boolean isLocal(String host) {
    return host != null && host.matches("(?i)(127\\.0\\.0\\.1|localhost)(:\\d+)?");
  }
}
