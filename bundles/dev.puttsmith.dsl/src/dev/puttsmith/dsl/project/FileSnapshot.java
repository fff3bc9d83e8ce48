package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.OutlineNode;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.rules.ValidationContext;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.formatting.FormatterRunner;
import dev.puttsmith.dsl.syntax.validation.GolfValidator;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MUse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A snapshot that computes all that depends on links while it is built, and the rest from the node
 * model.
 */
final class FileSnapshot implements Snapshot {
  private final ParsedFile source;
  private final GolfResource resource;
  private final List<Object> bearing;
  private final Path projectFolder;
  private final LineIndex lines;
  private final Map<MMappedDeclaration, Hole> played = new LinkedHashMap<>();
  private final NavigableMap<Integer, MMappedDeclaration> holesByOffset = new TreeMap<>();
  private final List<Problem> problems;
  private final NavigableMap<Integer, List<Problem>> errorsByOffset;
  private final List<Problem> obscuringErrors;
  private final List<Player> players;
  private final List<OwnTile> tiles;
  private final List<Preset> presets;
  private final List<Theme> themes;
  private final Rulebook rulebook;
  private final List<ParsedFile> reach;
  private ProjectLinks trueOf;
  private List<HoleSource> holes;
  private List<CourseSource> courses;
  private List<PieceSource> pieces;
  private List<RunSource> runs;
  private volatile List<OutlineNode> outline;

  FileSnapshot(ParsedFile source, ProjectLinks links) {
    this.source = source;
    resource = links.link(source);
    bearing = links.dependenciesOf(source);
    projectFolder = resource.projectFolder();
    trueOf = links;
    lines = hasSyntaxError() ? new LineIndex(source.text()) : resource.lines();
    reach = links.reachableFrom(source);
    ValidationContext validationContext = new FileValidationContext(source, links);
    for (MMappedDeclaration hole : resource.declarations(MMappedDeclaration.class)) {
      played.put(hole, validationContext.played(hole));
      holesByOffset.put(NodeSpans.span(hole).offset(), hole);
    }
    List<SourceFault> faults = new ArrayList<>(source.syntaxErrors());
    faults.addAll(
        GolfLanguage.injector()
            .getInstance(GolfValidator.class)
            .faultsIn(resource, validationContext));
    faults.sort(Comparator.comparingInt(fault -> fault.span().offset()));
    problems = faults.stream().map(this::problem).toList();
    errorsByOffset =
        problems.stream()
            .filter(Problem::isError)
            .collect(
                Collectors.groupingBy(
                    error -> error.span().offset(), TreeMap::new, Collectors.toList()));
    obscuringErrors =
        Stream.concat(
                source.syntaxErrors().stream().map(this::problem),
                problems.stream()
                    .filter(problem -> problem.code().equals(ProblemCode.UNREADABLE_USE.code())))
            .toList();
    players = playersInSight();
    tiles = ThemeTranslator.tilesInScope(resource.root());
    presets = DeviceTranslator.presetsInScope(resource.root());
    themes = resource.inScope(MTheme.class).map(ThemeTranslator::theme).toList();
    rulebook = RunTranslator.rulebookInScope(resource.root(), links.pieces()::run);
  }

  /** The second half of making it, which may need the first half of other snapshots. */
  void link(SnapshotLinker linker) {
    holes = resource.declarations(MHole.class).stream().<HoleSource>map(linker::hole).toList();
    pieces = resource.declarations(MPiece.class).stream().map(linker::piece).toList();
    runs = resource.declarations(MRun.class).stream().map(linker::run).toList();
    courses =
        resource.declarations(MCourse.class).stream().<CourseSource>map(linker::course).toList();
  }

  boolean isUpToDate(ParsedFile present, ProjectLinks links) {
    if (present != source || links != trueOf && !bearing.equals(links.dependenciesOf(present))) {
      return false;
    }
    trueOf = links;
    return true;
  }

  @Override
  public Path file() {
    return source.file();
  }

  @Override
  public Path projectFolder() {
    return projectFolder;
  }

  @Override
  public long version() {
    return source.version();
  }

  @Override
  public String text() {
    return source.text();
  }

  @Override
  public boolean hasSyntaxError() {
    return !source.syntaxErrors().isEmpty();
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
    return rulebook;
  }

  @Override
  public List<OwnTile> tiles() {
    return tiles;
  }

  @Override
  public List<Preset> presets() {
    return presets;
  }

  @Override
  public List<Theme> themes() {
    return themes;
  }

  @Override
  public String freeName(String stem) {
    return resource.freeName(MGolfPackage.Literals.MAPPED_DECLARATION, stem);
  }

  @Override
  public List<Player> players() {
    return players;
  }

  @Override
  public List<Path> used() {
    return reach.stream().skip(1).map(ParsedFile::file).toList();
  }

  @Override
  public List<Path> art() {
    return source.attachments();
  }

  @Override
  public List<OutlineNode> outline() {
    // The tree asks for every file's after each change to any.
    if (outline == null) {
      outline = FileOutlineBuilder.of(resource, played::get);
    }
    return outline;
  }

  @Override
  public FileEdit format() {
    return source.edit("Format", hasSyntaxError() ? List.of() : FormatterRunner.of(file(), text()));
  }

  @Override
  public FileEdit use(Path other) {
    return edit("Use a file", withUseOf(other, new TextRewrite(resource)));
  }

  /** Adds a {@code use} to a change, unless the file is in sight. */
  TextRewrite withUseOf(Path other, TextRewrite rewrite) {
    Path target = other.toAbsolutePath().normalize();
    return target.equals(file()) || used().contains(target) || covers(target)
        ? rewrite
        : rewrite.use(target);
  }

  /** A file that is newer than the snapshot may lie in a folder that is used already. */
  private boolean covers(Path other) {
    String way = resource.relativePathTo(other) + "/";
    return ClauseFinder.all(resource.root().getStatements(), MUse.class).stream()
        .map(MUse::getPath)
        .filter(Objects::nonNull)
        .map(path -> (path + "/").replaceFirst("^\\./", "").replaceFirst("//$", "/"))
        .anyMatch(way::startsWith);
  }

  Hole played(MMappedDeclaration hole) {
    return played.get(hole);
  }

  FileEdit edit(String label, TextRewrite rewrite) {
    return source.edit(label, rewrite.replacements());
  }

  boolean hasErrors() {
    return !errorsByOffset.isEmpty();
  }

  List<Problem> errorsIn(Span span) {
    return errorsByOffset.subMap(span.offset(), span.end()).values().stream()
        .flatMap(List::stream)
        .toList();
  }

  /** The errors that keep some of this file, or of those it uses, from being read. */
  List<Problem> obscuringErrors() {
    return obscuringErrors;
  }

  Problem problem(SourceFault fault) {
    int offset = fault.span().offset();
    return new Problem(
        file(),
        fault.span(),
        lines.line(offset),
        lines.column(offset),
        fault.severity(),
        fault.code(),
        fault.message(),
        Optional.ofNullable(holesByOffset.floorEntry(offset))
            .map(Map.Entry::getValue)
            .filter(hole -> offset < NodeSpans.span(hole).end())
            .map(MDeclaration::getName),
        fault.cells(),
        fault.fixes().stream()
            .map(
                fix ->
                    new FileEdit(fix.label(), file(), version(), fix.replacements(), fix.copies()))
            .toList());
  }

  private List<Player> playersInSight() {
    Map<String, Player> byName = new LinkedHashMap<>();
    Stream.concat(
            Player.BUILT_IN.stream(), resource.inScope(MPlayer.class).map(HoleTranslator::player))
        .forEach(player -> byName.putIfAbsent(player.name(), player));
    return List.copyOf(byName.values());
  }
}
