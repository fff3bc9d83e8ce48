package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.FileEditor;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.EntityTranslator;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.edit.DeclarationWriter;
import dev.puttsmith.dsl.edit.DeclarationWriter.DeclarationText;
import dev.puttsmith.dsl.edit.DeclarationWriter.Dependency;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.index.FileDescription;
import dev.puttsmith.dsl.index.VisibleFiles;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.formatting.FormatterRunner;
import dev.puttsmith.game.DeclaredProperties;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MTheme;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A snapshot of spans and records. Its edits go back to the model through a handle. */
final class FileSnapshot implements Snapshot {
  /** The records of what a file declares or can see. */
  private record InScope(
      List<Player> players,
      List<OwnTile> tiles,
      List<Preset> presets,
      List<EntityKind> entities,
      List<DeclaredProperties> properties,
      List<Theme> themes,
      Rulebook rulebook) {

    static InScope of(GolfResource file) {
      Map<String, Player> players = new LinkedHashMap<>();
      Player.BUILT_IN.forEach(player -> players.put(player.name(), player));
      file.inScope(MPlayer.class)
          .map(HoleTranslator::player)
          .forEach(
              player ->
                  players.merge(
                      player.name(), player, (first, own) -> first == Player.NOVICE ? own : first));
      return new InScope(
          List.copyOf(players.values()),
          ThemeTranslator.tilesInScope(file.root()),
          DeviceTranslator.presetsInScope(file.root()),
          EntityTranslator.kindsInScope(file.root()),
          EntityTranslator.declaredInScope(file),
          file.inScope(MTheme.class).map(ThemeTranslator::theme).toList(),
          RunTranslator.rulebookInScope(file.root(), file.project().compiler()::run));
    }
  }

  private final ModelHandle model;
  private final VisibleFiles visible;
  private final InScope inScope;
  private final ProjectNames names;
  private final boolean hasSyntaxError;
  private final List<Problem> problems;
  private final List<OutlineNode> outline;
  private List<HoleSource> holes;
  private List<PieceSource> pieces;
  private List<CourseSource> courses;
  private List<RunSource> runs;

  FileSnapshot(GolfResource file, CheckedFile check, ProjectNames names) {
    this.names = names;
    model = new ModelHandle(file);
    visible = file.scope();
    inScope = InScope.of(file);
    hasSyntaxError = !file.syntaxErrors().isEmpty();
    problems = check.problems();
    outline = FileOutlineBuilder.of(file, file.project().compiler()::played);
  }

  /** The second half of making it, which may need the first half of other snapshots. */
  void complete(GolfResource file, SourceBuilder sources) {
    holes = file.declarations(MHole.class).stream().map(sources::hole).toList();
    pieces = file.declarations(MPiece.class).stream().map(sources::piece).toList();
    runs = file.declarations(MRun.class).stream().map(sources::run).toList();
    courses = file.declarations(MCourse.class).stream().map(sources::course).toList();
  }

  ModelHandle model() {
    return model;
  }

  @Override
  public Path file() {
    return model.source().path();
  }

  @Override
  public Path projectFolder() {
    return model.projectFolder();
  }

  @Override
  public long version() {
    return model.source().version();
  }

  @Override
  public String text() {
    return model.source().text();
  }

  @Override
  public boolean hasSyntaxError() {
    return hasSyntaxError;
  }

  @Override
  public List<Problem> problems() {
    return problems;
  }

  @Override
  public List<HoleSource> holes() {
    return holes;
  }

  @Override
  public List<CourseSource> courses() {
    return courses;
  }

  @Override
  public List<PieceSource> pieces() {
    return pieces;
  }

  @Override
  public List<RunSource> runs() {
    return runs;
  }

  @Override
  public Rulebook rulebook() {
    return inScope.rulebook();
  }

  @Override
  public List<OwnTile> tiles() {
    return inScope.tiles();
  }

  @Override
  public List<Preset> presets() {
    return inScope.presets();
  }

  @Override
  public List<EntityKind> entities() {
    return inScope.entities();
  }

  @Override
  public List<DeclaredProperties> properties() {
    return inScope.properties();
  }

  @Override
  public FileEditor editor() {
    return new SnapshotEditor(this, names);
  }

  /**
   * A change of a hole, with a {@code use} or a declaration for all that it newly names and this
   * file cannot see.
   */
  FileEdit bringingNeeds(String label, TextRewrite rewrite, Hole now, Hole wanted) {
    if (!now.devices().equals(wanted.devices())
        || !now.map().ownTiles().equals(wanted.map().ownTiles())) {
      List<Dependency> needs = new DeclarationWriter(file(), presetsFor(wanted)).needsOf(wanted);
      new DeclarationText("", needs)
          .addedTo(model.resource(), rewrite, need -> names.homeOf(need.kind(), need.name()));
    }
    return model.edit(label, rewrite);
  }

  /** Those in scope, and then those of other files from which a hole has devices. */
  List<Preset> presetsFor(Hole hole) {
    return Stream.concat(
            presets().stream(),
            hole.devices().stream()
                .map(device -> device.info().preset())
                .distinct()
                .filter(
                    name -> !name.isEmpty() && !visible.has(MGolfPackage.Literals.PLACEABLE, name))
                .flatMap(name -> names.presetNamed(name).stream()))
        .toList();
  }

  @Override
  public List<Theme> themes() {
    return inScope.themes();
  }

  @Override
  public List<Player> players() {
    return inScope.players();
  }

  @Override
  public String freeName(String stem) {
    return visible.freeName(MGolfPackage.Literals.MAPPED_DECLARATION, stem);
  }

  @Override
  public List<Path> used() {
    return visible.used().stream().map(FileDescription::path).toList();
  }

  @Override
  public List<Path> art() {
    return visible.files().get(0).art();
  }

  @Override
  public List<OutlineNode> outline() {
    return outline;
  }

  @Override
  public FileEdit format() {
    return model
        .source()
        .edit("Format", hasSyntaxError ? List.of() : FormatterRunner.of(file(), text()));
  }

  @Override
  public FileEdit use(Path other) {
    return model.edit("Use a file", withUseOf(other, new TextRewrite(model.resource())));
  }

  /** Adds a {@code use} to a change, unless the file is in scope. */
  TextRewrite withUseOf(Path other, TextRewrite rewrite) {
    Path target = other.toAbsolutePath().normalize();
    // A file that is newer than the snapshot may lie in a folder that is used already.
    boolean covered =
        visible.files().get(0).uses().stream()
            .flatMap(use -> model.source().resolve(use).stream())
            .anyMatch(target::startsWith);
    return covered || target.equals(file()) || used().contains(target)
        ? rewrite
        : rewrite.use(target);
  }
}
