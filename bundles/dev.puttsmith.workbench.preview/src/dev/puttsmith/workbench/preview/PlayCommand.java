package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.WatchedRound;
import java.util.List;
import java.util.Optional;

/** The commands of the Play menu. Their names and keys are in {@code model/preview.e4xmi}. */
enum PlayCommand implements HudButtonAction {
  RETRY("retry"),
  TAKE_BACK("takeBack"),
  PLACE_BALL("placeBall"),
  PAUSE("pause"),
  SLOW_MOTION("slowMotion"),
  TUNE("tune"),
  SAVE_SOLUTION("saveSolution"),
  PLAY_SOLUTION("playSolution"),
  NEXT_OPENING("nextOpening"),
  LEAVE("leave"),
  FOLLOW("follow"),
  WHOLE_SITE("wholeSite"),
  FIT("fit"),
  ZOOM_IN("zoomIn"),
  ZOOM_OUT("zoomOut"),
  SAVE_PICTURE("savePicture");

  private final String id;

  PlayCommand(String name) {
    id = "play." + name;
  }

  String id() {
    return id;
  }

  @Override
  public void perform(PlayActions actions) {
    actions.run(this);
  }

  boolean appliesTo(PreviewState preview) {
    Optional<WatchedRound> play = preview.play().filter(any -> preview.scorekeeper().isEmpty());
    boolean ofFile = preview.transientPreview().isEmpty() && preview.holeStatus().way().isEmpty();
    return switch (this) {
      case RETRY, PLACE_BALL -> play.isPresent();
      case TAKE_BACK -> play.filter(WatchedRound::canTakeBack).isPresent();
      case SAVE_SOLUTION ->
          ofFile
              && !preview.holeStatus().stale()
              && isNew(play.flatMap(WatchedRound::solution), preview);
      case PLAY_SOLUTION ->
          play.isPresent() && !preview.previewScene().get().hole().solution().isEmpty();
      case NEXT_OPENING -> preview.holeStatus().way().isPresent();
      case LEAVE -> preview.transientPreview().isPresent();
      case FOLLOW -> preview.play().isPresent();
      case TUNE -> ofFile && preview.previewScene().isPresent();
      // The content selector decides that.
      case WHOLE_SITE -> false;
      case PAUSE, SLOW_MOTION, FIT, ZOOM_IN, ZOOM_OUT, SAVE_PICTURE ->
          preview.previewScene().isPresent();
    };
  }

  private static boolean isNew(Optional<List<Stroke>> solution, PreviewState preview) {
    return solution
        .filter(strokes -> !strokes.equals(preview.previewScene().get().hole().solution()))
        .isPresent();
  }
}
