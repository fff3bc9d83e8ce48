package dev.puttsmith.web;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.data.DataBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to an exported game: the summary for its menus, its holes and its runs. */
public final class GameApi {
  private final Game game;

  GameApi(Game game) {
    this.game = game;
  }

  @JSExport
  public JSObject summary() {
    return JsValueConverter.of(
        new DataBuilder()
            .with("title", game.course().title())
            .with("theme", JsSceneEncoder.theme(game.theme()))
            .with("holes", game.course().holes(), GameApi::entry)
            .with("features", features(), word -> word)
            .with("gadgets", gadgetKinds(), GameApi::gadget)
            .with("hasRuns", game.rulebook().isPresent()));
  }

  /** A hole of the course, counted from 0, with the ball on its tee. */
  @JSExport
  public HolePlayApi tee(int index) {
    return HolePlayApi.standalone(game.course().holes().get(index));
  }

  /** For a game that has runs. */
  @JSExport
  public CareerApi career() {
    return new CareerApi(game.rulebook().orElseThrow());
  }

  private static DataBuilder entry(Hole hole) {
    return new DataBuilder()
        .with("name", hole.name())
        .with("title", hole.title())
        .with("hint", hole.hint())
        .with("par", hole.par().orElseThrow());
  }

  /**
   * The names of the course's tiles, lane sections and other devices than gadgets, in lower case.
   */
  private List<String> features() {
    Set<String> words = new TreeSet<>();
    for (Hole hole : game.course().holes()) {
      hole.map().cells().forEach(cell -> words.add(DataBuilder.word(hole.map().tileAt(cell))));
      hole.obstacles().stream()
          .filter(device -> !(device instanceof Gadget))
          .forEach(device -> words.add(device.label().toLowerCase(Locale.ROOT)));
      Stream.concat(
              hole.map().cells().stream().flatMap(cell -> hole.map().ownTileAt(cell).stream()),
              hole.all(Area.class).stream().flatMap(area -> area.tile().stream()))
          .distinct()
          .forEach(own -> words.addAll(wordsFor(own)));
      hole.all(Area.class).forEach(area -> words.add(DataBuilder.word(area.like())));
      if (hole.cups().size() > 1) {
        words.add("cups");
      }
      hole.land()
          .lanes()
          .forEach(lane -> lane.sections().forEach(section -> words.add(section.kind().keyword())));
    }
    return List.copyOf(words);
  }

  private static List<String> wordsFor(OwnTile own) {
    List<String> words = new ArrayList<>();
    own.heading().ifPresent(any -> words.add(own.like() == Tile.BLOCK ? "oneway" : "push"));
    if (own.manner().drowns()) {
      words.add("drowns");
    }
    if (own.dials().count(TileDials.HITS) > 0) {
      words.add("hits");
    }
    return words;
  }

  /** Those that act on the ball. */
  private List<DeviceKind> gadgetKinds() {
    return game.course().holes().stream()
        .flatMap(hole -> hole.devices().stream())
        .filter(Gadget.class::isInstance)
        .map(device -> ((Gadget) device).kind())
        .filter(kind -> !Set.of(DeviceKind.CUP, DeviceKind.TEE, DeviceKind.MOUND).contains(kind))
        .distinct()
        .sorted()
        .toList();
  }

  private static DataBuilder gadget(DeviceKind kind) {
    return new DataBuilder()
        .with("keyword", kind.keyword())
        .with("label", kind.label())
        .with("description", kind.description());
  }
}
