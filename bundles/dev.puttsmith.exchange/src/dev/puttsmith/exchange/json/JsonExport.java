package dev.puttsmith.exchange.json;

import dev.puttsmith.exchange.Assets;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Parcel;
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
  public Parcel pack(Game game) throws IOException {
    Assets assets = new Assets();
    Parcel parcel = new Parcel().with("course.json", JsonText.of(GameJson.whole(game, assets)));
    assets.contents().forEach(parcel::with);
    return parcel;
  }
}
