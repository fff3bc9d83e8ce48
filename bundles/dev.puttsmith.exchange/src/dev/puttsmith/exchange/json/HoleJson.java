package dev.puttsmith.exchange.json;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Wall;
import dev.puttsmith.physics.ZoneFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One hole of the export: its design, and then its scene, as the ball meets it. */
final class HoleJson {
  private HoleJson() {}

  static DataBuilder of(Hole hole) {
    PhysicsScene scene = hole.scene();
    HoleLayout layout = scene.layout();
    List<Fixture> placed =
        hole.devices().stream().flatMap(device -> device.fixturesOn(hole).stream()).toList();
    List<Fixture> painted = new ArrayList<>(layout.fixtures());
    placed.forEach(painted::remove);
    LengthUnit unit = hole.physics().unit();
    return GameCodec.hole(hole)
        .with("tileSize", hole.scale())
        .with("legend", legend(hole.map()))
        .with("tee", layout.tee())
        .with("cup", layout.cup())
        .with("tees", Optional.of(layout.tees()).filter(all -> all.size() > 1), all -> all)
        .with("cups", Optional.of(layout.cups()).filter(all -> all.size() > 1), all -> all)
        .with(
            "devices",
            placed.stream().filter(fixture -> !(fixture instanceof ZoneFixture)).toList(),
            DeviceJson::of)
        .with("tileDevices", painted, DeviceJson::of)
        .with("walls", layout.straightWalls(PathDevice.TOLERANCE * hole.scale()), HoleJson::wall)
        .with("surfaces", layout.facets(), HoleJson::surface)
        .with(
            "referenceShots",
            ReferenceShots.on(scene, hole.scale()),
            turn -> reference(turn, unit));
  }

  private static DataBuilder legend(TileMap map) {
    DataBuilder legend = new DataBuilder();
    for (Tile tile : Tile.values()) {
      if (map.first(tile).isPresent()) {
        DataBuilder entry = new DataBuilder().with("kind", kindOf(tile));
        tile.rising().ifPresent(direction -> entry.with("rising", direction));
        tile.partner().ifPresent(other -> entry.with("partner", String.valueOf(other.glyph())));
        tile.corner().ifPresent(corner -> entry.with("solid", corner));
        legend.with(String.valueOf(tile.glyph()), entry);
      }
    }
    for (OwnTile own : map.ownTiles()) {
      String glyph = own.glyph() == OwnTile.NO_GLYPH ? "" : Character.toString(own.glyph());
      if (!glyph.isEmpty()
          && map.ownTile(own.glyph()).orElseThrow() == own
          && map.toString().contains(glyph)) {
        legend.with(
            glyph, new DataBuilder().with("kind", kindOf(own.like())).with("own", own.name()));
      }
    }
    return legend;
  }

  private static String kindOf(Tile tile) {
    return switch (tile) {
      case GREEN -> "green";
      case TEE -> "tee";
      case CUP -> "cup";
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT -> "bank";
      case BLOCK -> "block";
      case WATER -> "water";
      case SAND -> "sand";
      case BUMPER -> "bumper";
      case RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT -> "ramp";
      case PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER -> "portal";
      case VOID -> "void";
    };
  }

  private static DataBuilder wall(Wall wall) {
    boolean raised = wall.fromFoot() != 0 || wall.toFoot() != 0;
    return new DataBuilder()
        .with("kind", wall.kind())
        .with("from", wall.face().from())
        .with("to", wall.face().to())
        .with("normal", wall.face().normal())
        .with("top", Math.max(wall.fromFoot(), wall.toFoot()) + wall.top())
        .with("fromFoot", raised ? OptionalDouble.of(wall.fromFoot()) : OptionalDouble.empty())
        .with("toFoot", raised ? OptionalDouble.of(wall.toFoot()) : OptionalDouble.empty())
        .with(DeviceJson.of(wall.finish()));
  }

  private static DataBuilder surface(Facet facet) {
    return new DataBuilder()
        .with("kind", facet.surface())
        .with("outline", facet.outline())
        .with("height", facet.height())
        .with("slope", new Point(facet.slopeX(), facet.slopeY()))
        .with(DeviceJson.of(facet.overrides()));
  }

  private static DataBuilder reference(Round.Turn turn, LengthUnit unit) {
    return new DataBuilder()
        .with("shot", ShotJson.of(turn.shot()))
        .with("result", ShotJson.of(turn.result(), unit));
  }
}
