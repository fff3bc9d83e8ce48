package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
