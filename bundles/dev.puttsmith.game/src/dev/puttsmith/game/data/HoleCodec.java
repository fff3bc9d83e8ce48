package dev.puttsmith.game.data;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Hazard;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Converts a hole's design to and from a JSON tree. Its scene can be rebuilt from that. */
final class HoleCodec {
  private HoleCodec() {}

  static DataBuilder of(Hole hole) {
    List<Entity> entities = hole.all(Entity.class);
    return new DataBuilder()
        .with("name", hole.name())
        .with("title", hole.title())
        .with("par", hole.par())
        .with("hint", hole.hint())
        .with("unit", hole.physics().unit().symbol())
        .with("tileMetres", hole.tileMetres())
        .with("rows", hole.map().rows())
        .with("ownTiles", hole.map().ownTiles(), HoleCodec::of)
        .with("placements", hole.obstacles(), DeviceCodec::of)
        .with("entities", entities, DeviceCodec::of)
        .with(
            "entityKinds", entities.stream().map(Entity::kind).distinct().toList(), EntityCodec::of)
        .with("properties", EntityCodec.of(hole.properties()))
        .with("land", LandCodec.of(hole.land()))
        .with("physics", of(hole.physics()))
        .with("theme", ThemeCodec.of(hole.theme()));
  }

  static Hole hole(DataReader data) {
    TileMap map = new TileMap(data.get("rows").each(DataReader::text));
    List<EntityKind> kinds = EntityCodec.kindsOf(data);
    List<Device> devices = new ArrayList<>(data.get("placements").each(DeviceCodec::device));
    devices.addAll(data.get("entities").each(entity -> EntityCodec.entity(entity, kinds)));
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
        map.withOwnTiles(data.get("ownTiles").each(HoleCodec::ownTile)),
        devices,
        List.of(),
        ThemeCodec.theme(data.get("theme")),
        LandCodec.land(data.get("land")),
        EntityCodec.propertiesOf(data),
        ParGoals.NONE);
  }

  static DataBuilder of(PhysicsProfile profile) {
    DataBuilder physics = new DataBuilder().with("name", profile.name());
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      physics.with(constant.keyword(), profile.get(constant));
    }
    return physics;
  }

  /** From the {@code unit} and the {@code physics} of this object. */
  static PhysicsProfile physicsOf(DataReader owner) {
    DataReader physics = owner.get("physics");
    List<Double> values = new ArrayList<>();
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      DataReader value = physics.get(constant.keyword());
      // Format 1 does not require those from railGrip on.
      values.add(
          constant.compareTo(PhysicsConstant.RAIL_GRIP) >= 0 && value.present().isEmpty()
              ? 0
              : value.number());
    }
    LengthUnit unit = owner.get("unit").oneOf(List.of(LengthUnit.values()), LengthUnit::symbol);
    return new PhysicsProfile(physics.get("name").text(), unit, values);
  }

  static DataBuilder of(OwnTile tile) {
    OwnTile.Manner manner = tile.manner();
    return new DataBuilder()
        .with("name", tile.name())
        .with("title", tile.title())
        .with(
            "glyph",
            tile.glyph() == OwnTile.NO_GLYPH ? "" : new String(Character.toChars(tile.glyph())))
        .with("like", tile.like())
        .with("colour", tile.colour().stream().boxed().findFirst(), ThemeCodec::hex)
        .with("dials", tile.dials())
        .with("art", tile.art(), ThemeCodec::of)
        .with(
            "manner",
            Optional.of(manner).filter(any -> !manner.equals(OwnTile.Manner.USUAL)),
            any ->
                new DataBuilder()
                    .with("oneWay", manner.oneWay())
                    .with("drowns", manner.drowns())
                    .with("returns", manner.returns()));
  }

  static OwnTile ownTile(DataReader data) {
    return new OwnTile(
        data.get("name").text(),
        data.get("title").text(),
        data.get("glyph").text().isEmpty()
            ? OwnTile.NO_GLYPH
            : data.get("glyph").text().codePointAt(0),
        data.get("like").oneOf(OwnTile.BASES, DataBuilder::word),
        data.get("colour")
            .present()
            .map(hex -> OptionalInt.of(ThemeCodec.colour(hex)))
            .orElse(OptionalInt.empty()),
        data.get("dials").dials(),
        ThemeCodec.artOf(data),
        data.get("manner").present().map(HoleCodec::manner).orElse(OwnTile.Manner.USUAL));
  }

  private static OwnTile.Manner manner(DataReader data) {
    return new OwnTile.Manner(
        data.get("oneWay").flag(),
        data.get("drowns").flag(),
        data.get("returns").oneOf(Hazard.Return.values()));
  }
}
