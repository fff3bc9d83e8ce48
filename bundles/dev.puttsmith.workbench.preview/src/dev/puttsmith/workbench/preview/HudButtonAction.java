package dev.puttsmith.workbench.preview;

/** What a button on the picture does. */
interface HudButtonAction {
  void perform(PlayActions actions);

  static HudButtonAction of(Runnable action) {
    return actions -> action.run();
  }
}
