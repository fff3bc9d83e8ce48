package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PieceDials;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.physics.PhysicsProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;

/**
 * Writes the formatted text of a whole hole or piece, and of the tiles, theme and profile that it
 * needs.
 *
 * @param file where it is to go
 * @param presets those that its devices may be placed from
 */
public record DeclarationWriter(Path file, List<Preset> presets) {
  /** Something that a text names, and the declaration to write if no file has one. */
  public record Dependency(EClass kind, String name, String declaration) {}

  /** A declaration, and what must be in sight of it. */
  public record DeclarationText(String text, List<Dependency> needs) {
    /**
     * The text of a new file, which uses the files that have what it needs and declares the rest.
     */
    public String asFile(Path file, Function<Dependency, Optional<Path>> homes) {
      String uses =
          usesOf(homes)
              .map(
                  home ->
                      "use " + LiteralSyntax.quoted(LiteralSyntax.relativePath(file, home)) + "\n")
              .collect(Collectors.joining());
      return (uses.isEmpty() ? "" : uses + "\n") + withHomeless(homes);
    }

    /** Adds it to the end of a file, likewise. */
    public TextRewrite addedTo(GolfResource file, Function<Dependency, Optional<Path>> homes) {
      return addedTo(file, new TextRewrite(file), homes);
    }

    /** The same, as part of another change. */
    public TextRewrite addedTo(
        GolfResource file, TextRewrite rewrite, Function<Dependency, Optional<Path>> homes) {
      DeclarationText unmet =
          new DeclarationText(
              text,
              needs.stream().filter(need -> !file.hasInScope(need.kind(), need.name())).toList());
      rewrite.use(unmet.usesOf(homes).toList());
      return unmet.withHomeless(homes).isEmpty()
          ? rewrite
          : rewrite.append(unmet.withHomeless(homes));
    }

    private Stream<Path> usesOf(Function<Dependency, Optional<Path>> homes) {
      return needs.stream().flatMap(need -> homes.apply(need).stream()).distinct();
    }

    private String withHomeless(Function<Dependency, Optional<Path>> homes) {
      return Stream.concat(
              needs.stream()
                  .filter(need -> homes.apply(need).isEmpty())
                  .map(Dependency::declaration),
              Stream.of(text).filter(own -> !own.isEmpty()))
          .collect(Collectors.joining("\n"));
    }
  }

  public DeclarationText of(Hole hole) {
    List<String> lines = new ArrayList<>();
    List<Dependency> needs = needsOf(hole);
    hole.par().ifPresent(par -> lines.add("par " + par));
    if (!hole.hint().isEmpty()) {
      lines.add("hint " + LiteralSyntax.quoted(hole.hint()));
    }
    PhysicsProfile physics = named(hole.physics(), hole.name());
    if (!physics.equals(isOfLanes(hole) ? PhysicsProfile.REAL : PhysicsProfile.TOY)) {
      lines.add("physics " + physics.name());
    }
    if (!ProfileTranslator.BUILT_IN.contains(physics)) {
      needs.add(
          new Dependency(
              MGolfPackage.Literals.PHYSICS,
              physics.name(),
              SupportingDeclarationWriter.of(physics)));
    }
    if (hole.tileMetres() != 1) {
      lines.add("tile " + LiteralSyntax.number(hole.tileMetres()) + " m");
    }
    if (!hole.theme().equals(Theme.TOY)) {
      lines.add("theme " + hole.theme().name());
      needs.add(
          new Dependency(
              MGolfPackage.Literals.THEME,
              hole.theme().name(),
              SupportingDeclarationWriter.of(hole.theme(), file)));
    }
    lines.addAll(groundOf(hole));
    hole.land().features().forEach(feature -> lines.add(FeatureEdits.textOf(feature)));
    if (!hole.solution().isEmpty()) {
      lines.add(block("solution", hole.solution().stream().map(SolutionEdits::textOf).toList()));
    }
    return new DeclarationText(block(heading("hole", hole.name(), hole.title()), lines), needs);
  }

  public DeclarationText of(Piece piece) {
    List<String> lines = new ArrayList<>(List.of("role " + WordChoice.ROLE.wordFor(piece.role())));
    if (!piece.tags().isEmpty()) {
      lines.add("tags " + String.join(", ", piece.tags()));
    }
    if (piece.weight() != PieceDials.WEIGHT.standard()) {
      lines.add("weight " + LiteralSyntax.number(piece.weight()));
    }
    if (piece.turns()) {
      lines.add("turns");
    }
    if (piece.mirrors()) {
      lines.add("mirrors");
    }
    piece.clear().forEach(clearArea -> lines.add(ClearingEdits.textOf(clearArea)));
    lines.addAll(groundOf(piece.body()));
    return new DeclarationText(
        block(heading("piece", piece.name(), piece.body().title()), lines), needsOf(piece.body()));
  }

  /** A built-in profile whose constants were changed cannot go by its name. */
  private static PhysicsProfile named(PhysicsProfile physics, String hole) {
    boolean changed =
        ProfileTranslator.builtIn(physics.name())
            .filter(builtIn -> !builtIn.equals(physics))
            .isPresent();
    return changed ? physics.named(hole + "Physics") : physics;
  }

  private List<String> groundOf(Hole hole) {
    DeviceClauseWriter devices = new DeviceClauseWriter(file, presets);
    List<String> lines = new ArrayList<>();
    hole.properties()
        .values()
        .forEach((key, value) -> lines.add(PropertyEdits.clauseOf(key, value)));
    if (!hole.map().rows().isEmpty() || !isOfLanes(hole) && hole.all(Area.class).isEmpty()) {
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

  /** The tiles, entities and presets that a hole names. */
  public List<Dependency> needsOf(Hole hole) {
    List<Dependency> needs = tilesOf(hole);
    hole.all(Entity.class).stream()
        .map(Entity::kind)
        .distinct()
        .forEach(
            kind ->
                needs.add(
                    new Dependency(
                        MGolfPackage.Literals.PLACEABLE,
                        kind.name(),
                        SupportingDeclarationWriter.of(kind, file))));
    DeviceClauseWriter devices = new DeviceClauseWriter(file, presets);
    hole.all(Gadget.class).stream()
        .filter(gadget -> devices.presetOf(gadget).isPresent())
        .flatMap(gadget -> devices.presetFor(gadget).stream())
        .distinct()
        .forEach(
            preset ->
                needs.add(
                    new Dependency(
                        MGolfPackage.Literals.PLACEABLE,
                        preset.name(),
                        SupportingDeclarationWriter.of(preset, file))));
    return needs;
  }

  private List<Dependency> tilesOf(Hole hole) {
    Stream<OwnTile> painted =
        hole.map().ownTiles().stream()
            .filter(
                tile ->
                    hole.map().rows().stream()
                        .anyMatch(
                            row ->
                                tile.glyph() != OwnTile.NO_GLYPH
                                    && row.indexOf(tile.glyph()) >= 0));
    Set<String> names = new HashSet<>();
    return Stream.concat(
            painted, hole.all(Area.class).stream().flatMap(area -> area.tile().stream()))
        .filter(tile -> names.add(tile.name()))
        .map(
            tile ->
                new Dependency(
                    MGolfPackage.Literals.TILE,
                    tile.name(),
                    SupportingDeclarationWriter.of(tile, file)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static String heading(String keyword, String name, String title) {
    return keyword
        + " "
        + name
        + (title.isBlank() || title.equals(name) ? "" : " " + LiteralSyntax.quoted(title));
  }

  static String block(String heading, List<String> lines) {
    return heading
        + " {\n"
        + lines.stream().map(line -> line.indent(2)).collect(Collectors.joining())
        + "}\n";
  }
}
