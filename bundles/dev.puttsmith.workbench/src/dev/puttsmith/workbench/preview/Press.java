package dev.puttsmith.workbench.preview;

/** What a button on the picture does. */
interface Press {
  void carryOut(PlayActions actions);

  static Press of(Runnable action) {
    return actions -> action.run();
  }
}
