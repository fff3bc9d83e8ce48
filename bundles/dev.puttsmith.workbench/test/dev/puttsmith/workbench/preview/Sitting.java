package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.render.Stencil;
import dev.puttsmith.workbench.session.HoleId;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A preview without a window, with shortcuts to play in it. */
final class Sitting implements Typesetter {
  static final Hole FIRST_PUTT =
      holeOf("..... ..H.. ..... ..... ..... ..... ..S.. .....").withPar(OptionalInt.of(2));

  final Preview preview = new Preview();
  final Hands hands = preview.hands();
  private final List<String> lettered = new ArrayList<>();

  Sitting(Hole hole) {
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
    Optional<Stage> reused =
        preview.stage().flatMap(stage -> stage.reusedFor(idOf(hole), hole, playable));
    preview.show(
        reused.or(() -> Optional.of(Stage.build(idOf(hole), hole, playable))), Optional.empty());
  }

  Play play() {
    return preview.play().orElseThrow();
  }

  Shot lastShot() {
    return play().watched().orElseThrow().turn().shot();
  }

  void shoot(double angle, double power) {
    play().aim(new Aim(angle, power));
    hands.go();
    watch();
  }

  /** Lets frames pass until the ball is still. */
  void watch() {
    while (preview.moving()) {
      preview.advance(0.03);
    }
  }

  Hud hud() {
    lettered.clear();
    return new Hud(preview, this, 400, 400);
  }

  List<String> wordsOnScreen() {
    hud();
    return List.copyOf(lettered);
  }

  @Override
  public Type words(String words, Face face, int width, int lines) {
    lettered.add(words);
    return new Type(new Stencil(0, 0, new byte[0]), Math.min(width, 7 * words.length()), 16);
  }

  @Override
  public Type sectors(int size, List<Offer.Slice> slices) {
    return star(size);
  }

  @Override
  public Type star(int size) {
    return new Type(new Stencil(0, 0, new byte[0]), size, size);
  }
}
