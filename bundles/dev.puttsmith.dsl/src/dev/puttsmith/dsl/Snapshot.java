package dev.puttsmith.dsl;

import dev.puttsmith.game.Player;
import java.nio.file.Path;
import java.util.List;

/** One read-only reading of one file. It never changes, and any thread may use it. */
public interface Snapshot {
  Path file();

  long version();

  String text();

  /** With a syntax error, the holes and courses are whatever the parser could recover. */
  boolean hasSyntaxError();

  /** What validation found, in the order of the text, without what is silenced. */
  List<Problem> problems();

  List<HoleSource> holes();

  List<CourseSource> courses();

  /** The built-in players, then those that this file defines or can see. */
  List<Player> players();

  /** The files that this one uses, directly or through others. */
  List<Path> used();

  List<OutlineNode> outline();

  /** Lays the file out; changes nothing when it has a syntax error. */
  Edit format();
}
