package dev.puttsmith.dsl;

import dev.puttsmith.game.DeclaredProperties;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.themes.Theme;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The result of parsing and validating one version of one file. It is immutable, and any thread may
 * use it.
 */
public interface Snapshot {
  Path file();

  /** The folder that was opened; for holes that are opened alone, that of their course. */
  Path projectFolder();

  long version();

  String text();

  /** With a syntax error, the holes and courses are whatever the parser could recover. */
  boolean hasSyntaxError();

  /** What validation found, in the order of the text, without what is silenced. */
  List<Problem> problems();

  /** The errors in other files that keep its holes or pieces from being played. */
  default List<Problem> errorsElsewhere() {
    return holesAndPieces().stream()
        .flatMap(hole -> hole.errors().stream())
        .filter(error -> !error.file().equals(file()))
        .distinct()
        .toList();
  }

  List<HoleSource> holes();

  List<CourseSource> courses();

  List<PieceSource> pieces();

  /** All that can be painted: the holes and the pieces, in the order of the text. */
  default List<HoleSource> holesAndPieces() {
    return Stream.<HoleSource>concat(holes().stream(), pieces().stream())
        .sorted(Comparator.comparingInt(source -> source.span().offset()))
        .toList();
  }

  List<RunSource> runs();

  /** The runs, gear, artifacts and achievements that this file defines or can see. */
  Rulebook rulebook();

  /** The own tiles that this file defines or can see. Every map in it carries them. */
  List<OwnTile> tiles();

  /** Those that this file defines or can see. */
  List<Preset> presets();

  /** Those that this file defines or can see. */
  List<EntityKind> entities();

  /** Of all that this file defines or can see, but for holes and pieces. */
  List<DeclaredProperties> properties();

  /** Those that this file defines or can see. */
  List<Theme> themes();

  /** The stem, or the stem and a number, as a name that no hole or piece in sight has. */
  String freeName(String stem);

  /** The built-in players, then those that this file defines or can see. */
  List<Player> players();

  /** The files that this one uses, directly or through others. */
  List<Path> used();

  /** The pictures, models and sounds that it names, whether they exist or not. */
  List<Path> art();

  List<OutlineNode> outline();

  /** Brings another file into sight; changes nothing when it is there already. */
  FileEdit use(Path other);

  /** Lays the file out; changes nothing when it has a syntax error. */
  FileEdit format();

  FileEditor editor();
}
