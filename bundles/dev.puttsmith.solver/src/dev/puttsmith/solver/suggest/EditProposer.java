package dev.puttsmith.solver.suggest;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SharedScenes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the changes that may make a hole harder or easier, from where its audience plays. */
final class EditProposer {
  private static final int PLACES = 5;
  private static final int MOVES = 6;
  private static final double TRACK_STEP = 0.25;

  /** A move of the tee or the cup over so many tiles counts as one more change. */
  private static final double TILES_A_CHANGE = 6;

  private final HoleEdit base;
  private final Hole hole;
  private final HoleSymmetry symmetry;
  private final PlayerReport audience;
  private final double wantedChange;

  /** The way that the audience means the ball to go, in tiles. */
  private final List<Point> track = new ArrayList<>();

  private final List<HoleEdit> edits = new ArrayList<>();

  EditProposer(
      HoleEdit base,
      HoleSymmetry symmetry,
      PlayerReport audience,
      List<Shot> route,
      double wantedChange) {
    this.base = base;
    this.symmetry = symmetry;
    this.audience = audience;
    this.wantedChange = wantedChange;
    hole = base.hole();
    PhysicsScene scene = SharedScenes.of(hole);
    route.stream().flatMap(shot -> scene.play(shot).path().legs().stream()).forEach(this::follow);
  }

  /** Of each kind, the likeliest come first. */
  List<HoleEdit> all() {
    moveEnd(Tile.TEE, HoleEdit.Kind.TEE);
    moveEnd(Tile.CUP, HoleEdit.Kind.CUP);
    if (wantedChange >= 0) {
      addObstacles();
    }
    changeCells();
    nearTheTrack(hole.obstacles(), Device::at).forEach(this::changeDevice);
    return edits.stream()
        .filter(edit -> !edit.hole().equals(hole) && symmetry.isKeptBy(edit.hole()))
        .toList();
  }

  private void follow(Trajectory.Leg leg) {
    Point from = hole.toTiles(new Point(leg.from().x(), leg.from().y()));
    Point to = hole.toTiles(new Point(leg.to().x(), leg.to().y()));
    for (double gone = 0; gone < from.distanceTo(to); gone += TRACK_STEP) {
      track.add(from.towards(from.angleTo(to), gone, 0));
    }
  }

  /** The heat map tells what a tee would score elsewhere, and roughly what a cup would. */
  private void moveEnd(Tile end, HoleEdit.Kind kind) {
    Optional<Cell> old = hole.map().first(end);
    if (old.isEmpty() || base.has(kind)) {
      return;
    }
    Map<Cell, Double> toGo = new LinkedHashMap<>();
    audience
        .heat()
        .squares()
        .forEach(
            square ->
                toGo.merge(cellAt(hole.toTiles(square.centre())), square.strokesToGo(), Math::max));
    Point from = centreOf(old.get());
    Point other = end == Tile.TEE ? hole.cups().get(0) : hole.tees().get(0);
    double score = audience.predicted();
    ToDoubleFunction<Cell> misfit =
        end == Tile.TEE
            ? cell -> Math.abs(toGo.get(cell) - score - wantedChange)
            : wantedChange < 0
                ? cell -> Math.abs(toGo.get(cell) - 1 + wantedChange)
                : cell -> -0.1 * (centreOf(cell).distanceTo(other) + 2 * shelterOf(cell));
    List<Cell> chosen = new ArrayList<>();
    for (Cell cell :
        toGo.keySet().stream()
            .filter(this::isOpen)
            .filter(each -> centreOf(each).distanceTo(other) >= 2)
            .sorted(
                Comparator.comparingDouble(
                    each -> misfit.applyAsDouble(each) + 0.02 * centreOf(each).distanceTo(from)))
            .toList()) {
      Hole moved =
          hole.withMap(
              HoleSymmetry.painted(
                  HoleSymmetry.painted(hole.map(), old.get(), Tile.GREEN), cell, end));
      if (chosen.size() < MOVES
          && chosen.stream().allMatch(each -> centreOf(each).distanceTo(centreOf(cell)) > 1.5)
          && symmetry.isKeptBy(moved)) {
        chosen.add(cell);
        offer(
            kind,
            "move the " + nameOf(end) + " to " + cell,
            1 + from.distanceTo(centreOf(cell)) / TILES_A_CHANGE,
            moved);
      }
    }
  }

  private long shelterOf(Cell cell) {
    return Stream.of(Direction.values())
        .map(cell::step)
        .filter(near -> hole.map().contains(near) && hole.map().tileAt(near) != Tile.GREEN)
        .count();
  }

  private void addObstacles() {
    List<Cell> open =
        track.stream().map(EditProposer::cellAt).distinct().filter(this::isOpen).toList();
    for (Cell cell : spread(open)) {
      offer(
          HoleEdit.Kind.BLOCK, "add a block at " + cell, 1, symmetry.paint(hole, cell, Tile.BLOCK));
      offer(HoleEdit.Kind.SAND, "add sand at " + cell, 1, symmetry.paint(hole, cell, Tile.SAND));
      offer(
          HoleEdit.Kind.BUMPER,
          "add a bumper at " + cell,
          1,
          symmetry.paint(hole, cell, Tile.BUMPER));
    }
    List<Integer> steps =
        IntStream.range(1, track.size())
            .boxed()
            .filter(
                i ->
                    isClearOfEnds(track.get(i))
                        && track.get(i - 1).distanceTo(track.get(i)) < 2 * TRACK_STEP)
            .toList();
    for (int i : spread(steps)) {
      addBank(track.get(i), track.get(i - 1).angleTo(track.get(i)));
    }
  }

  /**
   * Across the way: on a map from corner to corner of tiles, and on a lane over part of its width.
   */
  private void addBank(Point place, double heading) {
    boolean onMap = hole.map().height() > 0;
    Point middle = onMap ? centreOf(cellAt(place)) : place;
    double across = onMap ? 90 * Math.round(heading / 90) : heading;
    double half = onMap ? 1.5 : 0.25;
    Point from = onto(middle.towards(across, 0, -half));
    Point to = onto(middle.towards(across, 0, half));
    if (from.distanceTo(to) > 0) {
      offer(
          HoleEdit.Kind.BANK,
          "add a bank at " + wordsFor(middle),
          1.3,
          symmetry.add(hole, new Bank(from, to)));
    }
  }

  private Point onto(Point place) {
    Bounds bounds = hole.bounds();
    return new Point(
        rounded(Math.max(bounds.left(), Math.min(bounds.right(), place.x()))),
        rounded(Math.max(bounds.top(), Math.min(bounds.bottom(), place.y()))));
  }

  /** What is beside the way is taken out or moved; what is beside a gap can also narrow it. */
  private void changeCells() {
    TileMap map = hole.map();
    Set<Tile> movable = EnumSet.of(Tile.BLOCK, Tile.SAND, Tile.BUMPER, Tile.WATER);
    List<Cell> cells =
        map.cells().stream()
            .filter(cell -> movable.contains(map.tileAt(cell)) && map.ownTileAt(cell).isEmpty())
            .toList();
    for (Cell cell : nearTheTrack(cells, EditProposer::centreOf)) {
      Tile tile = map.tileAt(cell);
      Hole without = symmetry.paint(hole, cell, Tile.GREEN);
      boolean alone =
          Stream.of(Direction.values()).noneMatch(way -> map.tileAt(cell.step(way)) == tile);
      if (wantedChange < 0) {
        offer(
            HoleEdit.Kind.REMOVAL,
            (alone || tile == Tile.SAND ? "remove the " + nameOf(tile) : "widen the gap")
                + " at "
                + cell,
            1,
            without);
      }
      Stream.of(Direction.values())
          .map(cell::step)
          .filter(next -> alone && isOpen(next))
          .min(
              Comparator.comparingDouble(
                  next -> Math.signum(wantedChange) * distanceToTrack(centreOf(next))))
          .ifPresent(
              next ->
                  offer(
                      HoleEdit.Kind.MOVE,
                      "move the " + nameOf(tile) + " at " + cell + " to " + next,
                      1,
                      symmetry.paint(without, next, tile)));
    }
  }

  private void changeDevice(Device device) {
    String name =
        device.name().isEmpty()
            ? "the " + device.label().toLowerCase(Locale.ROOT) + " at " + wordsFor(device.at())
            : device.name();
    boolean free =
        device.name().isEmpty()
            && (device instanceof Bank
                || device instanceof Gate
                || device instanceof Gadget && !(device instanceof Tee || device instanceof Cup));
    if (free && wantedChange < 0) {
      offer(
          HoleEdit.Kind.REMOVAL,
          "remove " + name,
          1.3,
          symmetry.change(hole, device, (each, kind) -> Optional.empty()));
    }
    if (device instanceof Gadget || device instanceof Bank) {
      moveDevice(device, name);
    }
    for (double factor : wantedChange < 0 ? new double[] {0.5, 1.6} : new double[] {1.6, 0.5}) {
      if (device instanceof Gate gate) {
        retune(gate, name, factor);
      }
      device.dialsOfKind().stream()
          .filter(
              dial ->
                  device instanceof Gadget
                      && dial.kind() != Dial.Kind.DEGREES
                      && dial.kind() != Dial.Kind.COUNT)
          .limit(2)
          .forEach(
              dial -> retune(device, name, dial, rounded(factor * device.valueOn(hole, dial))));
    }
  }

  private void moveDevice(Device device, String name) {
    double stride = hole.map().height() > 0 ? 1 : 0.3;
    // A cup or a tee eases a hole by coming nearer, where anything else does by keeping away.
    Point goal = device instanceof Tee ? hole.cups().get(0) : hole.tees().get(0);
    boolean end = device instanceof Tee || device instanceof Cup;
    Point step =
        Stream.of(Direction.values())
            .map(way -> new Point(stride * way.dx(), stride * way.dy()))
            .min(
                Comparator.comparingDouble(
                    way -> {
                      Point place = device.at().plus(way.x(), way.y());
                      return Math.signum(wantedChange)
                          * (end ? -place.distanceTo(goal) : distanceToTrack(place));
                    }))
            .orElseThrow();
    offer(
        HoleEdit.Kind.MOVE,
        "move " + name + " to " + wordsFor(device.at().plus(step.x(), step.y())),
        1,
        symmetry.change(
            hole,
            device,
            (each, kind) -> {
              Point way = kind.of(step, 1, 1);
              return Optional.of(
                  each.movedTo(
                      new Point(
                          rounded(each.at().x() + way.x()), rounded(each.at().y() + way.y()))));
            }));
  }

  private void retune(Gate gate, String name, double factor) {
    double length = rounded(factor * gate.length());
    double speed = rounded(factor * gate.speed());
    offerTuning(
        gate,
        name,
        GateDials.LENGTH,
        length,
        each ->
            each instanceof Gate it
                ? new Gate(
                    it.at(), length, it.amplitude(), it.speed(), it.phase(), it.angle(), it.info())
                : each);
    offerTuning(
        gate,
        name,
        GateDials.SPEED,
        speed,
        each ->
            each instanceof Gate it
                ? new Gate(
                    it.at(), it.length(), it.amplitude(), speed, it.phase(), it.angle(), it.info())
                : each);
  }

  private void retune(Device device, String name, Dial dial, double value) {
    offerTuning(device, name, dial, value, each -> each.with(dial, value));
  }

  private void offerTuning(
      Device device, String name, Dial dial, double value, UnaryOperator<Device> tuning) {
    if (dial.allows(value) && value != 0) {
      offer(
          HoleEdit.Kind.TUNING,
          "set " + dial.keyword() + " of " + name + " to " + wordsFor(value),
          1,
          symmetry.change(hole, device, (each, kind) -> Optional.of(tuning.apply(each))));
    }
  }

  private void offer(HoleEdit.Kind kind, String title, double size, Hole changed) {
    int places =
        changed.map().cellsChangedSince(hole.map()).size()
            + (int)
                Stream.concat(hole.devices().stream(), changed.devices().stream())
                    .filter(
                        device ->
                            !hole.devices().contains(device) || !changed.devices().contains(device))
                    .count();
    boolean hasImage = places > (kind.replaces ? 2 : 1);
    edits.add(
        base.then(
            new HoleEdit.Step(kind, title + (hasImage ? " and opposite" : ""), size), changed));
  }

  /** Plain green that no device stands on. */
  private boolean isOpen(Cell cell) {
    return hole.map().glyphAt(cell) == Tile.GREEN.glyph()
        && hole.obstacles().stream()
            .noneMatch(device -> device.footprintOn(hole).overlaps(Footprint.of(cell)));
  }

  private boolean isClearOfEnds(Point place) {
    return Stream.concat(hole.tees().stream(), hole.cups().stream())
        .allMatch(end -> end.distanceTo(place) > 0.8);
  }

  private <T> List<T> nearTheTrack(List<T> things, Function<T, Point> place) {
    Map<T, Double> distances = new LinkedHashMap<>();
    things.forEach(thing -> distances.put(thing, distanceToTrack(place.apply(thing))));
    return distances.keySet().stream()
        .sorted(Comparator.comparing(distances::get))
        .limit(2 * PLACES)
        .toList();
  }

  private double distanceToTrack(Point place) {
    return track.stream().mapToDouble(place::distanceTo).min().orElse(0);
  }

  /** A few, evenly spaced; the last first, since what guards the cup counts most. */
  private static <T> List<T> spread(List<T> all) {
    return IntStream.of(PLACES - 1, PLACES / 2, 0, PLACES - 2, 1)
        .filter(any -> !all.isEmpty())
        .mapToObj(i -> all.get(i * (all.size() - 1) / (PLACES - 1)))
        .distinct()
        .toList();
  }

  private static String nameOf(Tile tile) {
    return tile.name().toLowerCase(Locale.ROOT);
  }

  private static Cell cellAt(Point place) {
    return Cell.at(place.x(), place.y());
  }

  private static Point centreOf(Cell cell) {
    return new Point(cell.column(), cell.row());
  }

  private static double rounded(double number) {
    return Math.round(100 * number) / 100.0;
  }

  private static String wordsFor(double number) {
    return BigDecimal.valueOf(rounded(number)).stripTrailingZeros().toPlainString();
  }

  private static String wordsFor(Point place) {
    return "(" + wordsFor(place.x()) + ", " + wordsFor(place.y()) + ")";
  }
}
