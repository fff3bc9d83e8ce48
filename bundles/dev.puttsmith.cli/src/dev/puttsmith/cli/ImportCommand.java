package dev.puttsmith.cli;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.exchange.tiled.BadMapException;
import dev.puttsmith.exchange.tiled.ImportedMap;
import dev.puttsmith.exchange.tiled.MapImport;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code puttsmith import}. */
@Command(
    name = "import",
    sortOptions = false,
    sortSynopsis = false,
    description = {
      "Make a hole or a piece from a Tiled map, or from bare rows.",
      "Prints it, and tells of anything that is left out."
    })
final class ImportCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A TMX or TMJ map, or rows of tiles as text.")
  private Path file;

  @Option(
      names = "--tiles",
      paramLabel = "FILE",
      description = "Says what the tiles of a foreign tileset are, in lines like '12 water'.")
  private Optional<Path> tiles = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write it to this new file. One that exists is never replaced.")
  private Optional<Path> out = Optional.empty();

  @Option(
      names = "--into",
      paramLabel = "FILE",
      description = "Update a hole or a piece in this .golf file, and keep its comments.")
  private Optional<Path> into = Optional.empty();

  @Option(
      names = "--hole",
      paramLabel = "NAME",
      description = "Its name; else the one that the map gives, or the map's file name.")
  private Optional<String> name = Optional.empty();

  @Override
  ExitStatus run(CommandConsole console) {
    if (out.isPresent() && into.isPresent()) {
      throw CommandException.usageError(
          "Give --out for a new file or --into for one that exists, not both");
    }
    ImportedMap imported;
    try {
      imported = MapImport.read(file, tiles, bytes -> SourceText.decode(bytes).text());
    } catch (BadMapException failure) {
      throw Files.isReadable(file)
          ? CommandException.badInput(failure.getMessage())
          : CommandException.usageError(failure.getMessage());
    }
    imported.notes().forEach(note -> console.printMessage(TerminalText.printable(note)));
    Path target = into.or(() -> out).orElse(Path.of("imported.golf"));
    if (into.isPresent()) {
      update(imported, target, console);
    } else {
      NewFileWriter.writeOrPrint(out, textOf(imported, target), console);
    }
    return into.isPresent() || out.isPresent() ? check(target, console) : ExitStatus.FINE;
  }

  private String textOf(ImportedMap imported, Path target) {
    Hole hole = writable(imported.hole().withName(legal(name.orElse(imported.hole().name()))));
    return imported
        .piece()
        .map(piece -> StarterText.fileOf(writable(piece.withBody(hole)), target))
        .orElseGet(() -> StarterText.fileOf(hole, target));
  }

  private void update(ImportedMap imported, Path target, CommandConsole console) {
    if (Files.isDirectory(target)) {
      throw CommandException.usageError(
          "--into takes the .golf file that has the hole, not a folder");
    }
    CommandSources sources = CommandSources.at(List.of(target));
    new SourceSelector(sources, console).refuseSyntaxErrors();
    Snapshot snapshot = sources.given().get(0);
    HoleSource source = choose(snapshot.holesAndPieces(), imported, target);
    FileEdit edit =
        source instanceof PieceSource piece
            ? piece.editTo("Import", writable(imported.onto(piece.piece())))
            : source.editTo("Import", writable(imported.onto(source.hole())));
    try {
      FormatCommand.replace(snapshot, edit.appliedTo(snapshot.text()));
    } catch (IOException failure) {
      throw CommandException.cannot("write", target, failure);
    }
    console.printLine(target.toString());
  }

  /** A map that names its hole is never put into another one unasked. */
  private HoleSource choose(List<HoleSource> all, ImportedMap imported, Path target) {
    if (all.size() == 1 && name.isEmpty() && !imported.stated().contains("name")) {
      return all.get(0);
    }
    String wanted = legal(name.orElse(imported.hole().name()));
    String choices = all.stream().map(each -> each.hole().name()).collect(Collectors.joining(", "));
    return all.stream()
        .filter(each -> each.hole().name().equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                CommandException.usageError(
                    target
                        + " has no hole or piece named "
                        + wanted
                        + (all.isEmpty() ? "" : ". Choose with --hole: " + choices)));
  }

  /** Warnings are left to {@code check}, which sees the whole project. */
  private static ExitStatus check(Path target, CommandConsole console) {
    CommandSources sources = CommandSources.at(List.of(target));
    new ProblemPrinter(sources).print(sources.errors(), console);
    return sources.errors().isEmpty() ? ExitStatus.FINE : ExitStatus.INPUT_HAS_ERRORS;
  }

  private Piece writable(Piece piece) {
    return new Piece(
        writable(piece.body()),
        piece.role(),
        piece.tags().stream().map(ImportCommand::legal).toList(),
        piece.weight(),
        piece.turns(),
        piece.mirrors(),
        piece.clear());
  }

  /** A stray glyph could be a brace or a comment in the text, so none gets that far. */
  private Hole writable(Hole hole) {
    for (Cell cell : hole.map().cells()) {
      if (!hole.map().knows(hole.map().glyphAt(cell))) {
        throw CommandException.badInput(
            TerminalText.printable(
                "%s: The '%s' at (%s, %s) is not a tile that the hole knows"
                    .formatted(
                        file,
                        Character.toString(hole.map().glyphAt(cell)),
                        cell.column(),
                        cell.row())));
      }
    }
    return hole.withDevices(
        hole.devices().stream()
            .map(
                device ->
                    device instanceof PortalPair pair ? pair.named(legal(pair.name())) : device)
            .toList());
  }

  private static String legal(String name) {
    return StarterText.isName(name) ? name : StarterText.nameFor(name);
  }
}
