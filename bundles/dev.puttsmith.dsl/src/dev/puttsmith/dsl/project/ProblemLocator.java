package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.index.SourceFile;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Ties faults to the file, version, line and hole that they are in. */
final class ProblemLocator {
  private final SourceFile source;
  private final NavigableMap<Integer, MMappedDeclaration> holesByOffset = new TreeMap<>();

  ProblemLocator(GolfResource file) {
    source = file.source();
    for (MMappedDeclaration hole : file.declarations(MMappedDeclaration.class)) {
      holesByOffset.put(NodeSpans.span(hole).offset(), hole);
    }
  }

  Problem problem(SourceFault fault) {
    int offset = fault.span().offset();
    return problem(
        source,
        fault,
        Optional.ofNullable(holesByOffset.floorEntry(offset))
            .map(Map.Entry::getValue)
            .filter(hole -> offset < NodeSpans.span(hole).end())
            .map(MDeclaration::getName));
  }

  static Problem problem(SourceFile source, SourceFault fault, Optional<String> hole) {
    int offset = fault.span().offset();
    return new Problem(
        source.path(),
        fault.span(),
        source.lines().line(offset),
        source.lines().column(offset),
        fault.severity(),
        fault.code(),
        fault.message(),
        hole,
        fault.cells(),
        fault.fixes().stream()
            .map(
                fix ->
                    new FileEdit(
                        fix.label(),
                        source.path(),
                        source.version(),
                        fix.replacements(),
                        fix.copies()))
            .toList());
  }
}
