package dev.puttsmith.dsl;

import dev.puttsmith.game.Preset;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The edits of one version of a file that are not those of a hole or a course. */
public interface FileEditor {
  /** A file's text for another place, whose declarations have new names. */
  record Copy(String text, Map<String, String> holeNames) {}

  /** The form of the declaration at an offset; empty if there is none, or it has a syntax error. */
  Optional<DeclarationForm> formAt(int offset);

  /** The stem, or the stem and a number, as a name that no declaration of the project has. */
  String freeName(String stem);

  /** Adds a declaration at the end. */
  FileEdit declare(String label, String text);

  /** The same for a preset. */
  FileEdit declare(Preset preset);

  /** Takes out each {@code use} of a file or a folder that is to go, and its holes from courses. */
  FileEdit withoutReferencesTo(Path gone);

  /** Adds a copy of a hole or a piece of this file under another name. */
  FileEdit duplicate(HoleSource hole, String name);

  /** Its text as a further file of the project would have it. */
  Copy copyFor(Path file) throws RenameRefused;
}
