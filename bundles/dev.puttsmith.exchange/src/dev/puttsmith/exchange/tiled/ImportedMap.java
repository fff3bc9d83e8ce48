package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceNames;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What was read from a map or from bare rows.
 *
 * @param hole its name is as the file gives it, and may not be a legal one
 * @param piece present if the map has a role; its body is the hole
 * @param stated the names of the properties that the file has, and "devices" if it has a layer for
 *     them
 * @param notes one for each thing that was left out or changed
 */
public record ImportedMap(
    Hole hole, Optional<Piece> piece, Set<String> stated, List<String> notes) {
  /** A hole with what the file states, and all else as it was. */
  public Hole onto(Hole old) {
    return old.withMap(old.map().withRows(hole.map().rows()))
        .withTitle((stated.contains("title") ? hole : old).title())
        .withPar((stated.contains("par") ? hole : old).par())
        .withHint((stated.contains("hint") ? hole : old).hint())
        .withProperties(
            stated.contains(TiledExport.REST)
                ? hole.properties()
                : old.properties().with(hole.properties()))
        .withDevices(
            stated.contains("devices")
                ? hole.devices().stream().map(device -> withOwnArt(device, old)).toList()
                : old.devices());
  }

  public Piece onto(Piece old) {
    Piece given = piece.orElse(old);
    return new Piece(
        onto(old.body()),
        given.role(),
        (stated.contains("tags") ? given : old).tags(),
        (stated.contains("weight") ? given : old).weight(),
        (stated.contains("turns") ? given : old).turns(),
        (stated.contains("mirrors") ? given : old).mirrors(),
        (stated.contains("devices") ? given : old).clear());
  }

  /** With names that a file can hold. A field that can have none becomes a property. */
  public ImportedMap withLegalNames(String name, UnaryOperator<String> legal) {
    List<Device> devices = new ArrayList<>();
    for (Device device : hole.devices()) {
      UnaryOperator<String> names = old -> old.isEmpty() ? old : legal.apply(old);
      Device named = device.named(names.apply(device.name())).relinked(names);
      devices.add(named instanceof Entity entity ? withLegalKind(entity, legal) : named);
    }
    Hole body =
        hole.withName(legal.apply(name)).withDevices(new DeviceNames(List.of()).admit(devices, ""));
    return new ImportedMap(
        body,
        piece.map(own -> own.withBody(body).withTags(own.tags().stream().map(legal).toList())),
        stated,
        notes);
  }

  private static Entity withLegalKind(Entity entity, UnaryOperator<String> legal) {
    EntityKind kind = entity.kind();
    List<EntityField> fields =
        kind.fields().stream()
            .filter(
                field ->
                    legal.apply(field.name()).equals(field.name())
                        && !field.name().equalsIgnoreCase("property"))
            .toList();
    Entity renamed =
        new Entity(
            new EntityKind(
                legal.apply(kind.name()),
                kind.title(),
                kind.shape(),
                kind.colour(),
                kind.art(),
                fields),
            entity.path(),
            entity.dials(),
            entity.info());
    for (Map.Entry<String, PropertyValue> given : entity.info().properties().values().entrySet()) {
      renamed =
          renamed.kind().field(given.getKey()).isPresent()
              ? renamed
              : renamed.with(given.getKey(), PropertyValue.of(given.getValue().value()));
    }
    return renamed;
  }

  /**
   * A stray glyph could be a brace or a comment in the text, so none gets that far.
   *
   * @throws BadMapException naming the first
   */
  public static void requireKnownGlyphs(TileMap map, Path file) {
    for (Cell cell : map.cells()) {
      if (!map.knows(map.glyphAt(cell))) {
        throw new BadMapException(
            "%s: The '%s' at (%s, %s) is not a tile that the hole knows"
                .formatted(file, Character.toString(map.glyphAt(cell)), cell.column(), cell.row()));
      }
    }
  }

  /** An export holds copies of the designer's art; the hole goes on naming the originals. */
  private static Device withOwnArt(Device device, Hole old) {
    if (device instanceof Gadget gadget && gadget.art().isPresent()) {
      Art copy = gadget.art().get();
      for (Device other : old.devices()) {
        if (other instanceof Gadget was && was.art().filter(art -> isCopy(copy, art)).isPresent()) {
          return gadget.withArt(
              Optional.of(new Art(copy.kind(), was.art().get().file(), copy.size())));
        }
      }
    }
    return device;
  }

  private static boolean isCopy(Art copy, Art original) {
    try {
      return Files.mismatch(Path.of(copy.file()), Path.of(original.file())) < 0;
    } catch (IOException | InvalidPathException missing) {
      return copy.file().endsWith(new ExportAssets().nameFor(original.file()));
    }
  }
}
