package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.runs.Run;
import java.util.List;

/** A run and its declaration. */
record DeclaredRun(
    FileSnapshot snapshot, Span span, Run run, List<PieceSource> pieces, List<Problem> errors)
    implements RunSource {}
