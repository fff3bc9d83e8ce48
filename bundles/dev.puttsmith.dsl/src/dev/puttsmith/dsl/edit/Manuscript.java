package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.physics.Profile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;

/**
 * Writes the formatted text of a whole hole or piece, and of the tiles, theme and profile that it needs.
 *
 * @param file where it is to go
 * @param presets those that its devices may be placed from
 */
public record Manuscript(Path file, List<Preset> presets) {
  /** Something that a text names, and the declaration to write if no file has one. */
  public record Need(EClass kind, String name, String declaration) {}

  /** A declaration, and what must be in sight of it. */
  public record Draft(String text, List<Need> needs) {
    /**
     * The text of a new file, which uses the files that have what it needs and declares the rest.
     */
    public String asFile(Path file, Function<Need, Optional<Path>> homes) {
      String uses =
          usesOf(homes)
              .map(home -> "use " + Literals.quoted(Literals.way(file, home)) + "\n")
              .collect(Collectors.joining());
      return (uses.isEmpty() ? "" : uses + "\n") + withHomeless(homes);
    }

    /** Adds it to the end of a file, likewise. */
    public Rewrite addedTo(GolfResource file, Function<Need, Optional<Path>> homes) {
      Draft unmet =
          new Draft(
              text, needs.stream().filter(need -> !file.sees(need.kind(), need.name())).toList());
      return new Rewrite(file).use(unmet.usesOf(homes).toList()).append(unmet.withHomeless(homes));
    }

    private Stream<Path> usesOf(Function<Need, Optional<Path>> homes) {
      return needs.stream().flatMap(need -> homes.apply(need).stream()).distinct();
    }

    private String withHomeless(Function<Need, Optional<Path>> homes) {
      return Stream.concat(
              needs.stream().filter(need -> homes.apply(need).isEmpty()).map(Need::declaration),
              Stream.of(text))
          .collect(Collectors.joining("\n"));
    }
  }

  public Draft of(Hole hole) {
    List<String> lines = new ArrayList<>();
    List<Need> needs = tilesOf(hole);
    hole.par().ifPresent(par -> lines.add("par " + par));
    if (!hole.hint().isEmpty()) {
      lines.add("hint " + Literals.quoted(hole.hint()));
    }
    Profile physics = named(hole.physics(), hole.name());
    if (!physics.equals(isOfLanes(hole) ? Profile.REAL : Profile.TOY)) {
      lines.add("physics " + physics.name());
    }
    if (!Profiles.BUILT_IN.contains(physics)) {
      needs.add(
          new Need(GolfPackage.Literals.PHYSICS_DECLARATION, physics.name(), LookText.of(physics)));
    }
    if (hole.tileMetres() != 1) {
      lines.add("tile " + Literals.number(hole.tileMetres()) + " m");
    }
    if (!hole.theme().equals(Theme.TOY)) {
      lines.add("theme " + hole.theme().name());
      needs.add(
          new Need(
              GolfPackage.Literals.THEME_DECLARATION,
              hole.theme().name(),
              LookText.of(hole.theme(), file)));
    }
    lines.addAll(groundOf(hole));
    hole.land().features().forEach(feature -> lines.add(FeatureEdits.textOf(feature)));
    if (!hole.solution().isEmpty()) {
      lines.add(block("solution", hole.solution().stream().map(SolutionEdits::textOf).toList()));
    }
    return new Draft(block(heading("hole", hole.name(), hole.title()), lines), needs);
  }

  public Draft of(Piece piece) {
    List<String> lines = new ArrayList<>(List.of("role " + Choice.ROLE.wordFor(piece.role())));
    if (!piece.tags().isEmpty()) {
      lines.add("tags " + String.join(", ", piece.tags()));
    }
    if (piece.weight() != Piece.WEIGHT.standard()) {
      lines.add("weight " + Literals.number(piece.weight()));
    }
    if (piece.turns()) {
      lines.add("turns");
    }
    if (piece.mirrors()) {
      lines.add("mirrors");
    }
    piece.clear().forEach(clearing -> lines.add(ClearingEdits.textOf(clearing)));
    lines.addAll(groundOf(piece.body()));
    return new Draft(
        block(heading("piece", piece.name(), piece.body().title()), lines), tilesOf(piece.body()));
  }

  /** A built-in profile whose constants were changed cannot go by its name. */
  private static Profile named(Profile physics, String hole) {
    boolean changed =
        Profiles.builtIn(physics.name()).filter(builtIn -> !builtIn.equals(physics)).isPresent();
    return changed ? physics.named(hole + "Physics") : physics;
  }

  private List<String> groundOf(Hole hole) {
    DeviceText devices = new DeviceText(file, presets);
    List<String> lines = new ArrayList<>();
    if (!isOfLanes(hole)) {
      lines.add(block("map", hole.map().rows()));
    }
    hole.land().slopes().forEach(slope -> lines.add(SlopeEdits.textOf(slope)));
    hole.land()
        .lanes()
        .forEach(lane -> lines.add(block(LaneEdits.headingOf(lane), LaneEdits.linesOf(lane))));
    hole.devices().forEach(device -> lines.add(devices.of(device)));
    return lines;
  }

  private static boolean isOfLanes(Hole hole) {
    return hole.map().rows().isEmpty() && !hole.land().lanes().isEmpty();
  }

  private List<Need> tilesOf(Hole hole) {
    return hole.map().ownTiles().stream()
        .filter(tile -> hole.map().rows().stream().anyMatch(row -> row.indexOf(tile.glyph()) >= 0))
        .map(
            tile ->
                new Need(
                    GolfPackage.Literals.TILE_DECLARATION, tile.name(), LookText.of(tile, file)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static String heading(String keyword, String name, String title) {
    return keyword
        + " "
        + name
        + (title.isBlank() || title.equals(name) ? "" : " " + Literals.quoted(title));
  }

  static String block(String heading, List<String> lines) {
    return heading
        + " {\n"
        + lines.stream().map(line -> line.indent(2)).collect(Collectors.joining())
        + "}\n";
  }
}
