package dev.puttsmith.workbench.preview;

/** What carries out the Play commands, whether they come from a menu, a key or a button. */
interface PlayActions {
  boolean can(PlayCommand command);

  /** For the commands that are switches: whether this one is on. */
  boolean isOn(PlayCommand command);

  void run(PlayCommand command);
}
