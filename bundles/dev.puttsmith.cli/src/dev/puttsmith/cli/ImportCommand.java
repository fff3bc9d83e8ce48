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
import dev.puttsmith.game.Hole;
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
    Optional<Snapshot> old = into.map(target -> read(target, console));
    ImportedMap imported;
    try {
      imported =
          MapImport.read(
              file,
              tiles,
              old.map(Snapshot::entities).orElse(List.of()),
              bytes -> SourceText.decode(bytes).text());
      imported =
          imported.withLegalNames(name.orElse(imported.hole().name()), StarterText::legalName);
    } catch (BadMapException failure) {
      throw Files.isReadable(file)
          ? CommandException.badInput(failure.getMessage())
          : CommandException.usageError(failure.getMessage());
    }
    imported.notes().forEach(note -> console.printMessage(TerminalText.printable(note)));
    Path target = into.or(() -> out).orElse(Path.of("imported.golf"));
    if (into.isPresent()) {
      update(imported, old.orElseThrow(), target, console);
    } else {
      NewFileWriter.writeOrPrint(out, textOf(imported, target), console);
    }
    return into.isPresent() || out.isPresent() ? check(target, console) : ExitStatus.FINE;
  }

  private String textOf(ImportedMap imported, Path target) {
    Hole hole = writable(imported.hole());
    return imported
        .piece()
        .map(piece -> StarterText.fileOf(piece, target))
        .orElseGet(() -> StarterText.fileOf(hole, target));
  }

  private static Snapshot read(Path target, CommandConsole console) {
    if (Files.isDirectory(target)) {
      throw CommandException.usageError(
          "--into takes the .golf file that has the hole, not a folder");
    }
    CommandSources sources = CommandSources.at(List.of(target));
    new SourceSelector(sources, console).refuseSyntaxErrors();
    return sources.given().get(0);
  }

  private void update(
      ImportedMap imported, Snapshot snapshot, Path target, CommandConsole console) {
    HoleSource source = choose(snapshot.holesAndPieces(), imported, target);
    FileEdit edit =
        source instanceof PieceSource piece
            ? piece.editTo(
                "Import",
                imported.onto(piece.piece()).withBody(writable(imported.onto(source.hole()))))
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
    String wanted = imported.hole().name();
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

  /** Unless it has a glyph that stands for nothing. */
  private Hole writable(Hole hole) {
    try {
      ImportedMap.requireKnownGlyphs(hole.map(), file);
      return hole;
    } catch (BadMapException stray) {
      throw CommandException.badInput(TerminalText.printable(stray.getMessage()));
    }
  }
}
