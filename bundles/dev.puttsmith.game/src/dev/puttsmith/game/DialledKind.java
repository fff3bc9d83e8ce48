package dev.puttsmith.game;

import java.util.List;
import java.util.Optional;

/** A kind of gadget, section or feature. The build generates the enums of these from the Ecore. */
public interface DialledKind {
  /** Its name in files and in exports. */
  String keyword();

  /** What to call it, such as "Water wheel". */
  String label();

  String description();

  /** In the order in which they are written and shown. Each kind has standards of its own. */
  List<Dial> dials();

  default Optional<Dial> dial(String keyword) {
    return dials().stream().filter(dial -> dial.keyword().equals(keyword)).findFirst();
  }
}
