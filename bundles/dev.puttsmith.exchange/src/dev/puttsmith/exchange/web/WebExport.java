package dev.puttsmith.exchange.web;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.json.GameJson;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.data.DataBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.function.Consumer;

/**
 * Writes the built player beside the game's data. The page fetches nothing, so it runs from disk.
 */
public final class WebExport implements ExportFormat {
  static final String PAGE = "index.html";

  private static final String NO_SCRIPT = "This game needs JavaScript.";
  private static final String PLAYER = "/dev/puttsmith/web/";

  @Override
  public String id() {
    return "web";
  }

  @Override
  public String description() {
    return "A finished browser game that works offline";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    ExportFiles exportFiles = new ExportFiles();
    for (String name : textOf("files.txt").lines().filter(line -> !line.isBlank()).toList()) {
      if (name.equals(PAGE)) {
        XmlElement title = new XmlElement("title").text(game.course().title());
        exportFiles.with(
            name,
            textOf(name)
                .replace(
                    "<p class=\"card\">{{noscript}}</p>",
                    new XmlElement("p", "card")
                        .text(game.theme().wording().getOrDefault(NO_SCRIPT, NO_SCRIPT))
                        .toString())
                .replace("<title>{{title}}</title>", title.toString()));
      } else {
        exportFiles.with(name, built(name));
      }
    }
    return exportFiles.with("course.js", script(game, exportFiles::warning));
  }

  private static String script(Game game, Consumer<String> warnings) {
    ExportAssets assets = new ExportAssets();
    // A digest, so that the name of the designer's folder is not published.
    DataBuilder data =
        new DataBuilder()
            .with("id", HexFormat.of().toHexDigits(game.origin().hashCode()))
            .with("course", GameJson.design(game, assets));
    DataBuilder addresses = new DataBuilder();
    // A page from the disk may not read its neighbours, nor give their pictures to WebGL.
    assets
        .asShown(warnings)
        .forEach((name, content) -> addresses.with(name, dataUri(name, content)));
    // Escaped to ASCII, it reads the same whatever encoding a host claims, and can close no tag.
    StringBuilder script = new StringBuilder("window.puttsmith = ");
    String json = JsonFormatter.of(data.with("assets", addresses));
    for (char letter : json.replaceAll("\n *", "").toCharArray()) {
      if (letter > '~' || letter == '<') {
        script.append("\\u").append(HexFormat.of().toHexDigits(letter));
      } else {
        script.append(letter);
      }
    }
    return script.toString();
  }

  private static String dataUri(String name, byte[] content) {
    return "data:" + MediaTypes.of(name) + ";base64," + Base64.getEncoder().encodeToString(content);
  }

  /** One of the files that the build has put into the bundle of the player. */
  public static String textOf(String name) throws IOException {
    return new String(built(name), StandardCharsets.UTF_8);
  }

  private static byte[] built(String name) throws IOException {
    try (InputStream content = WebExport.class.getResourceAsStream(PLAYER + name)) {
      if (content == null) {
        throw new IOException("This build of Puttsmith lacks the browser player's " + name);
      }
      return content.readAllBytes();
    }
  }
}
