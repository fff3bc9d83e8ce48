package dev.puttsmith.dsl;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.solver.ParReport;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A hole and the text that it came from. */
public interface HoleSource {
  Snapshot snapshot();

  /** The hole, faults and all, with the physics and the tile size that its course gives it. */
  Hole hole();

  /** Whether it is free of errors, in its own text and in the physics that it names. */
  boolean playable();

  /** The errors that keep it from being playable, in whichever file they are. */
  List<Problem> errors();

  Span span();

  Span nameSpan();

  Optional<Span> spanOf(Cell cell);

  Optional<Cell> cellAt(int offset);

  /** The clause of the device with this index in {@link Hole#devices}. */
  Span spanOfDevice(int index);

  OptionalInt deviceAt(int offset);

  /** The clause of the lane with this index in {@link Land#lanes}, with all its sections. */
  Span spanOfLane(int index);

  Span spanOfSection(int lane, int section);

  Span spanOfSlope(int index);

  Span spanOfFeature(int index);

  /**
   * The smallest edit after which the text reads as the wanted hole. It may differ in map (of any
   * size), devices, lanes, slopes, features, title, properties, par, hint, tile size, solution and
   * theme, which must be one in sight. Comments and layout stay. A tile, a preset or an entity that
   * it newly names comes with a {@code use} of its file, or else with a declaration.
   */
  FileEdit editTo(String label, Hole wanted);

  /**
   * Sets one constant for this hole: in the profile that it names, which may be in another file, or
   * in a new profile when it has a built-in one.
   */
  FileEdit setConstant(PhysicsConstant constant, double value);

  /** A par check's findings as problems in this hole's text, without those that are silenced. */
  List<Problem> problemsOf(ParReport report);

  /** The error for a hole that must be exported, but for which no par is declared or found. */
  Problem missingPar();
}
