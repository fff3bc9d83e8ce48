package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.runs.WheelOffer;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.render.AlphaMask;
import dev.puttsmith.workbench.core.HoleId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A preview without a window, with shortcuts to play in it. */
final class HeadlessPreview implements HudTypesetter {
  static final Hole FIRST_PUTT =
      holeOf("..... ..H.. ..... ..... ..... ..... ..S.. .....").withPar(OptionalInt.of(2));

  final PreviewState preview = new PreviewState();
  final ShotInputController shotInput = preview.shotInput();
  private final List<String> typeset = new ArrayList<>();

  HeadlessPreview(Hole hole) {
    preview.viewport().resize(400, 400);
    edit(hole);
  }

  static Hole holeOf(String rows) {
    return Hole.of("Test", TileMap.of(rows));
  }

  static HoleId idOf(Hole hole) {
    return new HoleId(Path.of("test.golf"), hole.name());
  }

  void edit(Hole hole) {
    boolean playable = hole.hasTeeAndCup();
    Optional<PreviewScene> reused =
        preview
            .previewScene()
            .flatMap(previewScene -> previewScene.reusedFor(idOf(hole), hole, playable));
    preview.show(
        reused.or(
            () ->
                Optional.of(
                    PreviewScene.build(idOf(hole), hole, playable, preview.previewScene()))),
        Optional.empty());
  }

  WatchedRound play() {
    return preview.play().orElseThrow();
  }

  Shot lastShot() {
    return play().watched().orElseThrow().turn().shot();
  }

  void shoot(double angle, double power) {
    play().aim(new Aim(angle, power));
    shotInput.confirm();
    watch();
  }

  /** Lets frames pass until the ball is still. */
  void watch() {
    while (preview.moving()) {
      preview.advance(0.03);
    }
  }

  PreviewHud hud() {
    typeset.clear();
    return new PreviewHud(preview, this, 400, 400);
  }

  List<String> wordsOnScreen() {
    hud();
    return List.copyOf(typeset);
  }

  @Override
  public SizedStencil words(String words, TextStyle style, int width, int lines) {
    typeset.add(words);
    return new SizedStencil(
        new AlphaMask(0, 0, new byte[0]), Math.min(width, 7 * words.length()), 16);
  }

  @Override
  public SizedStencil sectors(int size, List<WheelOffer.Slice> slices) {
    return star(size);
  }

  @Override
  public SizedStencil star(int size) {
    return new SizedStencil(new AlphaMask(0, 0, new byte[0]), size, size);
  }
}
