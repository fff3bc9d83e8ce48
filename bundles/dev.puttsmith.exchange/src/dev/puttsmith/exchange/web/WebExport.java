package dev.puttsmith.exchange.web;

import dev.puttsmith.exchange.Assets;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Markup;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.exchange.json.GameJson;
import dev.puttsmith.exchange.json.JsonText;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;

/**
 * Writes the built player beside the game's data. The page fetches nothing, so it runs from disk.
 */
public final class WebExport implements ExportFormat {
  static final String PAGE = "index.html";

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
  public Parcel pack(Game game) throws IOException {
    Parcel parcel = new Parcel();
    for (String name : textOf("files.txt").lines().filter(line -> !line.isBlank()).toList()) {
      if (name.equals(PAGE)) {
        parcel.with(name, textOf(name).replace("{{title}}", Markup.escaped(game.course().title())));
      } else {
        parcel.with(name, built(name));
      }
    }
    return parcel.with("course.js", script(game));
  }

  private static String script(Game game) {
    Assets assets = new Assets();
    // A digest, so that the name of the designer's folder is not published.
    Fields data =
        new Fields()
            .with("id", HexFormat.of().toHexDigits(game.origin().hashCode()))
            .with("course", GameJson.design(game, assets));
    Fields addresses = new Fields();
    // A page from the disk may not read its neighbours, nor give their pictures to WebGL.
    assets.contents().forEach((name, content) -> addresses.with(name, dataUri(name, content)));
    // Escaped to ASCII, it reads the same whatever encoding a host claims, and can close no tag.
    StringBuilder script = new StringBuilder("window.puttsmith = ");
    String json = JsonText.of(data.with("assets", addresses.json()).json());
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

  private static String textOf(String name) throws IOException {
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
