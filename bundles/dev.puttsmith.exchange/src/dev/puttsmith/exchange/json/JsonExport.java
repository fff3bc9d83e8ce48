package dev.puttsmith.exchange.json;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.game.Game;
import java.io.IOException;

/** Writes {@code course.json}, and the designer's own art. The same game gives the same bytes. */
public final class JsonExport implements ExportFormat {
  @Override
  public String id() {
    return "json";
  }

  @Override
  public String description() {
    return "One JSON file with all that a game needs";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    ExportAssets assets = new ExportAssets();
    ExportFiles exportFiles =
        new ExportFiles()
            .with("course.json", JsonFormatter.of(GameJson.whole(game, assets).value()));
    assets.addTo(exportFiles);
    return exportFiles;
  }
}
