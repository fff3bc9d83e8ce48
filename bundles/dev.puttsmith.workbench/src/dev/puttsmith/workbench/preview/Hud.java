package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Score;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The words, bars and cards over one frame. */
final class Hud {
  private static final Colour INK = Colour.of(0x5b3a1e);
  private static final Colour BLUE = Colour.of(0x2f7fd1);
  private static final Colour GREEN = Colour.of(0x2a9a4a);
  private static final Colour NIGHT = Colour.of(0x23303b).withAlpha(0.82);
  private static final Colour ALARM = Colour.of(0xc62f35).withAlpha(0.94);
  private static final Colour CAUTION = Colour.of(0xa35a00).withAlpha(0.94);
  private static final Colour SHADOW = Colour.of(0x3b2410).withAlpha(0.3);
  private static final int MARGIN = 8;
  private static final int PAD = 10;
  private static final int SEGMENTS = 25;

  private final Preview preview;
  private final Typesetter typesetter;
  private final int width;
  private final List<Sticker> stickers = new ArrayList<>();
  private final Map<PlayCommand, Sticker.Plate> buttons = new EnumMap<>(PlayCommand.class);

  /** Lays it all out. The preview must have a stage. */
  Hud(Preview preview, Typesetter typesetter, int width, int height) {
    this.preview = preview;
    this.typesetter = typesetter;
    this.width = width;
    Hole hole = preview.stage().get().hole();
    OptionalInt par = hole.par().isPresent() ? hole.par() : preview.standing().suggestedPar();
    if (preview.standing().stale()) {
      stickers.add(
          new Sticker.Plate(0, 0, width, height, 0, 0, Colour.of(0xd8d8d8).withAlpha(0.45)));
    }
    heading(hole, par);
    int floor = height - MARGIN;
    if (preview.showsAim()) {
      floor = powerBar(preview.play().get().aim(), floor);
    }
    if (preview.play().filter(play -> play.phase() == Play.Phase.HOLED).isPresent()) {
      floor = resultCard(preview.play().get(), par, floor);
    }
    toasts(hole, floor);
  }

  List<Sticker> stickers() {
    return stickers;
  }

  Optional<PlayCommand> buttonAt(Point place) {
    return buttons.keySet().stream()
        .filter(command -> covers(buttons.get(command), place))
        .findFirst();
  }

  private static boolean covers(Sticker.Plate plate, Point place) {
    double x = place.x() - plate.x();
    double y = place.y() - plate.y();
    return x >= 0 && x < plate.width() && y >= 0 && y < plate.height();
  }

  private void heading(Hole hole, OptionalInt par) {
    String parWords =
        "Par " + (par.isEmpty() ? "?" : (hole.par().isEmpty() ? "~" : "") + par.getAsInt());
    String tally = preview.play().map(play -> "Strokes " + play.strokes() + " · ").orElse("");
    Type score = typesetter.words(tally + parWords, Face.STRONG, width, 1);
    int scoreLeft = width - MARGIN - score.width() - 2 * PAD;
    raised(pill(score, scoreLeft, MARGIN, Palette.CREAM, INK));
    int titleRoom = scoreLeft - 2 * PAD - 2 * MARGIN;
    if (titleRoom > 4 * PAD && !hole.title().isBlank()) {
      Type title = typesetter.words(hole.title(), Face.STRONG, titleRoom, 1);
      raised(pill(title, MARGIN, MARGIN, Palette.CREAM, Palette.RED.times(0.9)));
    }
    modes(MARGIN + score.height() + PAD + 6);
  }

  /** The second row: all that is not as it was when the hole came on. */
  private void modes(int top) {

    if (preview.viewport().moved()) {
      Type fit = typesetter.words("Fit", Face.SMALL, width, 1);
      button(PlayCommand.FIT, fit, width - MARGIN - fit.width() - 2 * PAD, top, BLUE);
    }
    List<String> modes = new ArrayList<>();
    preview.replaying().ifPresent(modes::add);
    if (preview.play().filter(play -> !play.fromTee()).isPresent()) {
      modes.add("Practice");
    }
    if (preview.clock().paused()) {
      modes.add("Paused");
    } else if (preview.clock().slow()) {
      modes.add("Slow motion");
    }
    if (!modes.isEmpty()) {
      Type words = typesetter.words(String.join(" · ", modes), Face.SMALL, textWidth(), 1);
      pill(words, MARGIN, top, NIGHT, Colour.WHITE);
    }
  }

  private void toasts(Hole hole, int floor) {
    Standing standing = preview.standing();
    if (preview.notice().isPresent()) {
      toast(preview.notice().get(), NIGHT, floor);
    } else if (standing.stale()) {
      toast("Out of date: the text has a syntax error", CAUTION, floor);
    } else if (standing.fault().isPresent()) {
      toast("Cannot be played. " + standing.fault().get(), ALARM, floor);
    } else if (preview.hands().placing()) {
      toast("Click a spot, or use the arrows and Enter", NIGHT, floor);
    } else if (!preview.showsAim()
        && preview.play().filter(play -> play.strokes() == 0).isPresent()) {
      toast(hole.hint().isBlank() ? "Drag back & release to shoot" : hole.hint(), NIGHT, floor);
    }
  }

  private void toast(String words, Colour colour, int floor) {
    Type type = typesetter.words(words, Face.SMALL, textWidth(), 3);
    pill(type, (width - type.width()) / 2 - PAD, floor - type.height() - PAD, colour, Colour.WHITE);
  }

  /** Like the result card, it stands on a floor and gives the floor for what is above it. */
  private int powerBar(Aim aim, int floor) {
    String figures = String.format(Locale.ROOT, "%.0f%% · %.1f°", 100 * aim.power(), aim.angle());
    Type label = typesetter.words(figures, Face.SMALL, width, 1);
    int labelRoom = typesetter.words("100% · 360.0°", Face.SMALL, width, 1).width() + PAD / 2;
    int pitch = Math.max(3, Math.min(10, (textWidth() - labelRoom) / SEGMENTS));
    int across = pitch * SEGMENTS + labelRoom + 2 * PAD;
    int down = label.height() + PAD;
    int left = (width - across) / 2;
    int top = floor - down;
    stickers.add(new Sticker.Plate(left, top, across, down, down / 2.0, 0, NIGHT));
    for (int segment = 0; segment < SEGMENTS; segment++) {
      double share = 2.0 * segment / (SEGMENTS - 1);
      Colour heat =
          share < 1
              ? Palette.GREEN.towards(Palette.GOLD, share)
              : Palette.GOLD.towards(Palette.RED, share - 1);
      double filled = Math.max(0, Math.min(1, aim.power() * SEGMENTS - segment));
      Colour colour = Colour.WHITE.withAlpha(0.16).towards(heat, filled);
      stickers.add(
          new Sticker.Plate(
              left + PAD + 2 + segment * pitch, top + 7, pitch - 2, down - 14, 2, 0, colour));
    }
    stickers.add(
        new Sticker.Print(
            left + across - PAD - label.width(), top + PAD / 2, label.stencil(), Colour.WHITE));
    return top - 4;
  }

  private int resultCard(Play play, OptionalInt par, int floor) {
    Optional<Score> score =
        par.stream().mapToObj(target -> new Score(play.strokes(), target)).findFirst();
    String strokes = play.strokes() + (play.strokes() == 1 ? " stroke" : " strokes");
    // A score is for the whole hole, so a round from another spot gets none.
    Optional<Score> earned = score.filter(any -> play.fromTee());
    Type label =
        typesetter.words(earned.map(Score::label).orElse("Sunk it"), Face.HEADLINE, textWidth(), 1);
    Type detail =
        typesetter.words(
            earned.map(s -> s.medal() + " · " + strokes + " · Par " + s.par()).orElse(strokes),
            Face.SMALL,
            textWidth(),
            1);
    Type star = typesetter.star(38);
    Type retry = typesetter.words("Retry", Face.STRONG, width, 1);
    Optional<Type> save =
        Optional.of(typesetter.words("Save as solution", Face.STRONG, width, 1))
            .filter(type -> PlayCommand.SAVE_SOLUTION.appliesTo(preview));
    int row = retry.width() + 2 * PAD + save.map(type -> type.width() + 3 * PAD).orElse(0);
    int across = Math.max(Math.max(row, 160), Math.max(label.width(), detail.width())) + 4 * PAD;
    int stars = earned.isPresent() ? star.height() + 2 : 0;
    int down = label.height() + stars + detail.height() + retry.height() + 5 * PAD;
    int top = floor - down - MARGIN;

    stickers.add(
        new Sticker.Plate(
            (width - across) / 2 - 10, top - 5, across + 20, down + 20, 28, 16, SHADOW));
    stickers.add(new Sticker.Plate((width - across) / 2, top, across, down, 18, 0, Palette.CREAM));
    int y = top + PAD;
    centred(label, 0, y + 2, Palette.GOLD);
    centred(label, 0, y, Palette.RED.times(0.94));
    y += label.height();
    for (int place = 0; earned.isPresent() && place < 3; place++) {
      boolean won = place < earned.get().stars();
      int aside = (place - 1) * (star.width() + 2);
      centred(star, aside, y + 2, won ? Palette.ORANGE : Palette.CREAM.times(0.8));
      centred(star, aside, y, won ? Palette.GOLD : Palette.CREAM.times(0.88));
    }
    centred(detail, 0, y + stars + 2, INK);
    int buttonTop = y + stars + detail.height() + PAD + 4;
    int left = (width - row) / 2;
    button(PlayCommand.RETRY, retry, left, buttonTop, BLUE);
    save.ifPresent(
        type ->
            button(
                PlayCommand.SAVE_SOLUTION, type, left + retry.width() + 3 * PAD, buttonTop, GREEN));
    return top - 6;
  }

  private void button(PlayCommand command, Type label, int x, int y, Colour colour) {
    Sticker.Plate plate = pill(label, x, y, colour, Colour.WHITE);
    raised(plate);
    buttons.put(command, plate);
  }

  private Sticker.Plate pill(Type type, int x, int y, Colour paper, Colour ink) {
    int down = type.height() + PAD;
    Sticker.Plate plate =
        new Sticker.Plate(x, y, type.width() + 2 * PAD, down, Math.min(13, down / 2), 0, paper);
    stickers.add(plate);
    stickers.add(new Sticker.Print(x + PAD, y + PAD / 2, type.stencil(), ink));
    return plate;
  }

  /** Slips a shadow under a plate. */
  private void raised(Sticker.Plate plate) {
    stickers.add(
        stickers.indexOf(plate),
        new Sticker.Plate(
            plate.x(), plate.y() + 2, plate.width(), plate.height(), plate.corner(), 0, SHADOW));
  }

  private void centred(Type type, int aside, int y, Colour ink) {
    stickers.add(new Sticker.Print((width - type.width()) / 2 + aside, y, type.stencil(), ink));
  }

  private int textWidth() {
    return width - 2 * MARGIN - 2 * PAD;
  }
}
