package dev.puttsmith.game.data;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Converts a hole's design to and from a JSON tree. Its scene can be rebuilt from that. */
final class HoleData {
  private HoleData() {}

  static Tree of(Hole hole) {
    return new Tree()
        .with("name", hole.name())
        .with("title", hole.title())
        .with("par", hole.par().stream().boxed().findFirst(), par -> par)
        .with("hint", hole.hint())
        .with("unit", hole.physics().unit().symbol())
        .with("tileMetres", hole.tileMetres())
        .with("rows", hole.map().rows(), row -> row)
        .with("ownTiles", hole.map().ownTiles(), HoleData::of)
        .with("placements", hole.devices(), DeviceData::of)
        .with("land", LandData.of(hole.land()))
        .with("physics", of(hole.physics()))
        .with("theme", ThemeData.of(hole.theme()));
  }

  static Hole hole(Data data) {
    TileMap map = new TileMap(data.get("rows").each(Data::text));
    return new Hole(
        data.get("name").text(),
        data.get("title").text(),
        data.get("par")
            .present()
            .map(par -> OptionalInt.of(par.whole()))
            .orElse(OptionalInt.empty()),
        data.get("hint").text(),
        physicsOf(data),
        data.get("tileMetres").number(),
        map.withOwnTiles(data.get("ownTiles").each(HoleData::ownTile)),
        data.get("placements").each(DeviceData::device),
        List.of(),
        ThemeData.theme(data.get("theme")),
        LandData.land(data.get("land")));
  }

  static Tree of(Profile profile) {
    Tree physics = new Tree().with("name", profile.name());
    for (Constant constant : Constant.values()) {
      physics.with(constant.keyword(), profile.get(constant));
    }
    return physics;
  }

  /** From the {@code unit} and the {@code physics} of this object. */
  static Profile physicsOf(Data owner) {
    Data physics = owner.get("physics");
    List<Double> values = new ArrayList<>();
    for (Constant constant : Constant.values()) {
      values.add(physics.get(constant.keyword()).number());
    }
    Unit unit = owner.get("unit").oneOf(List.of(Unit.values()), Unit::symbol);
    return new Profile(physics.get("name").text(), unit, values);
  }

  private static Tree of(OwnTile tile) {
    return new Tree()
        .with("name", tile.name())
        .with("title", tile.title())
        .with("glyph", new String(Character.toChars(tile.glyph())))
        .with("like", tile.like())
        .with("colour", tile.colour().stream().boxed().findFirst(), ThemeData::hex)
        .with("dials", tile.dials())
        .with("art", tile.art(), ThemeData::of);
  }

  private static OwnTile ownTile(Data data) {
    return new OwnTile(
        data.get("name").text(),
        data.get("title").text(),
        data.get("glyph").text().codePointAt(0),
        data.get("like").oneOf(OwnTile.BASES, Tree::word),
        data.get("colour")
            .present()
            .map(hex -> OptionalInt.of(ThemeData.colour(hex)))
            .orElse(OptionalInt.empty()),
        data.get("dials").dials(),
        ThemeData.artOf(data));
  }
}
