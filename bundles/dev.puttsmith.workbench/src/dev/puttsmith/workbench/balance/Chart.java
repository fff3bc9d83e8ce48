package dev.puttsmith.workbench.balance;

import dev.puttsmith.workbench.par.Pen;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** One chart of a balance report, drawn at the origin of an area of a given size. */
interface Chart {
  String title();

  void paint(Pen pen, Reading reading, Point size);

  /** What is at a place, for a tool tip. */
  Optional<String> wordsAt(Reading reading, Point size, Point place);

  /** The height below which it scrolls. */
  default int leastHeight(Reading reading) {
    return 0;
  }
}
