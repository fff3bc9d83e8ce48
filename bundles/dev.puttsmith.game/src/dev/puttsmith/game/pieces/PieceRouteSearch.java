package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.SeededRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Lays pieces from the bottom row to the top, and backs out of dead ends. A route never goes down
 * and never runs along itself, so a piece's only neighbours are the two that it joins.
 */
final class PieceRouteSearch {
  /** How often a route goes on upwards, for each time that it goes left and right. */
  private static final double CLIMB = 0.7;

  /** What is left of a piece's weight once the hole holds it. */
  private static final double REPEAT = 0.02;

  /** All that the rest of a route depends on: the piece before, and the sides that are free. */
  private record Fork(
      Cell slot, Direction heading, OrientedPiece previous, List<Direction> exits) {}

  private final HoleRecipe recipe;
  private final int number;
  private final SeededRandom random;
  private final List<OrientedPiece> stock = new ArrayList<>();
  private final Map<OrientedPiece, PieceConnectivity> crossings = new HashMap<>();
  private final Set<Fork> hopeless = new HashSet<>();
  private NoHoleException.DeadEnd deadEnd;
  private Cell deadSlot;

  PieceRouteSearch(HoleRecipe recipe, PieceLibrary library, int number, SeededRandom random) {
    this.recipe = recipe;
    this.number = number;
    this.random = random;
    Stage stage = recipe.stageOf(number);
    for (OrientedPiece oriented : library.placements()) {
      if (stage.takes(oriented.piece())) {
        stock.add(oriented);
      }
    }
  }

  PieceArrangement find() {
    PieceArrangement empty = PieceArrangement.empty(recipe.columns(), recipe.rows(), recipe.side());
    List<Cell> bottom = new ArrayList<>();
    for (int column = 0; column < recipe.columns(); column++) {
      bottom.add(new Cell(column, recipe.rows() - 1));
    }
    for (Cell slot : shuffled(bottom, any -> 1)) {
      for (Direction exit : shuffledExits(exits(empty, slot))) {
        for (OrientedPiece start : candidates(empty, PieceRole.START, piece -> piece.opens(exit))) {
          if (crossingsOf(start).leadsFromTee(start.openings(exit))) {
            Optional<PieceArrangement> found = extend(empty.with(slot, start), slot, exit);
            if (found.isPresent()) {
              return found.get();
            }
          }
        }
      }
    }
    throw failure();
  }

  /** Fills the slot beyond the last piece, and all that follow. */
  private Optional<PieceArrangement> extend(PieceArrangement laid, Cell last, Direction heading) {
    Cell slot = last.step(heading);
    OrientedPiece previous = laid.at(last).orElseThrow();
    Fork fork = new Fork(slot, heading, previous, exits(laid, slot));
    if (!hopeless.add(fork)) {
      return Optional.empty();
    }
    Optional<PieceArrangement> found = mayFinishAt(slot) ? finish(laid, fork) : Optional.empty();
    if (found.isEmpty() && mayHoldGreen(slot)) {
      found = goOn(laid, fork);
    }
    // The dead end that is nearest to the top came nearest to being a hole.
    if (found.isEmpty() && (deadEnd == null || slot.row() < deadSlot.row())) {
      deadEnd = new NoHoleException.DeadEnd(previous, heading);
      deadSlot = slot;
    }
    return found;
  }

  private Optional<PieceArrangement> finish(PieceArrangement laid, Fork fork) {
    for (OrientedPiece finish : partners(laid, PieceRole.FINISH, fork)) {
      if (entrances(finish, fork).allMatch(crossingsOf(finish)::leadsToCup)) {
        return Optional.of(laid.with(fork.slot(), finish));
      }
    }
    return Optional.empty();
  }

  private Optional<PieceArrangement> goOn(PieceArrangement laid, Fork fork) {
    for (Direction exit : shuffledExits(fork.exits())) {
      for (OrientedPiece green : partners(laid, PieceRole.GREEN, fork)) {
        if (green.opens(exit)
            && entrances(green, fork)
                .allMatch(entrance -> crossingsOf(green).leads(entrance, green.openings(exit)))) {
          Optional<PieceArrangement> found =
              extend(laid.with(fork.slot(), green), fork.slot(), exit);
          if (found.isPresent()) {
            return found;
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Stream<PieceOpening> entrances(OrientedPiece oriented, Fork fork) {
    return oriented.openings(fork.heading().opposite()).stream();
  }

  /** A grid of one row is crossed from left to right. */
  private boolean mayFinishAt(Cell slot) {
    return slot.row() == 0 && (recipe.rows() > 1 || slot.column() % (recipe.columns() - 1) == 0);
  }

  /** A grid with no middle row has its greens beside the start. */
  private boolean mayHoldGreen(Cell slot) {
    return recipe.rows() < 3
        ? slot.row() == recipe.rows() - 1
        : slot.row() > 0 && slot.row() < recipe.rows() - 1;
  }

  private List<Direction> exits(PieceArrangement laid, Cell slot) {
    List<Direction> exits = new ArrayList<>();
    for (Direction exit : List.of(Direction.UP, Direction.LEFT, Direction.RIGHT)) {
      Cell next = slot.step(exit);
      if (laid.contains(next)
          && (mayHoldGreen(next) || mayFinishAt(next))
          && laid.at(next).isEmpty()
          && laid.at(next.step(Direction.DOWN)).isEmpty()) {
        exits.add(exit);
      }
    }
    return exits;
  }

  private List<Direction> shuffledExits(List<Direction> exits) {
    return shuffled(exits, exit -> exit == Direction.UP ? CLIMB : 1);
  }

  private List<OrientedPiece> partners(PieceArrangement laid, PieceRole role, Fork fork) {
    return candidates(laid, role, next -> fork.previous().joins(fork.heading(), next));
  }

  /** In the order of trying. A piece's weight is shared among the ways in which it fits. */
  private List<OrientedPiece> candidates(
      PieceArrangement laid, PieceRole role, Predicate<OrientedPiece> fits) {
    List<OrientedPiece> fitting = new ArrayList<>(stock);
    fitting.removeIf(oriented -> oriented.piece().role() != role || !fits.test(oriented));
    List<OrientedPiece> used = new ArrayList<>();
    laid.slots().forEach(slot -> slot.ifPresent(used::add));
    return shuffled(
        fitting,
        oriented ->
            oriented.piece().weight()
                * (count(oriented.piece(), used) > 0 ? REPEAT : 1)
                / count(oriented.piece(), fitting));
  }

  private static int count(Piece piece, List<OrientedPiece> placements) {
    int count = 0;
    for (OrientedPiece oriented : placements) {
      count += oriented.piece().name().equals(piece.name()) ? 1 : 0;
    }
    return count;
  }

  private <T> List<T> shuffled(List<T> items, ToDoubleFunction<T> weight) {
    return WeightedShuffle.order(items, weight, random);
  }

  private PieceConnectivity crossingsOf(OrientedPiece oriented) {
    return crossings.computeIfAbsent(oriented, key -> new PieceConnectivity(key.body()));
  }

  private NoHoleException failure() {
    String cannot = "Hole " + number + " cannot be made: ";
    List<String> tags = recipe.stageOf(number).tags();
    String kind =
        " of "
            + recipe.side()
            + " by "
            + recipe.side()
            + " tiles"
            + (tags.isEmpty() ? "" : " tagged " + String.join(" or ", tags));
    if (recipe.columns() * recipe.rows() < 2) {
      return new NoHoleException(cannot + "the grid needs room for a start and a finish");
    }
    if (deadEnd == null) {
      return new NoHoleException(
          cannot + "no start piece" + kind + " has a way from its tee to its top side");
    }
    Direction side = deadEnd.side();
    return new NoHoleException(
        cannot
            + "the "
            + PieceOpening.nameOf(side)
            + " side of "
            + deadEnd.oriented().label()
            + " lacks a partner; add a "
            + (mayFinishAt(deadSlot) ? "finish" : "green")
            + " piece"
            + kind
            + " whose "
            + PieceOpening.nameOf(side.opposite())
            + " side is open at just "
            + PieceOpening.spansOf(deadEnd.oriented().openings(side))
            + (mayFinishAt(deadSlot) ? "" : ", and that leads on to its top side"),
        deadEnd);
  }
}
