package dev.puttsmith.physics;

import java.util.List;

/** A fixture that stands in the way in some states of its hole, and not in others. */
public interface Barrier extends Fixture {
  /** Each has a count in the state, which starts at 0. This is its greatest, at most 9. */
  int mostCount();

  boolean isShutAt(int count);

  /** What is in the way while it is shut. */
  List<ConvexShape> body();
}
