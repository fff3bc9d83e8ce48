package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Keywords;
import dev.puttsmith.dsl.syntax.Stumble;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Reports the first mistake of each declaration; the parser's later errors in it only follow from that one. */
public final class SyntaxErrors {
  private SyntaxErrors() {}

  public static List<Fault> in(GolfResource file) {
    if (!file.getParseResult().hasSyntaxErrors()) {
      return List.of();
    }
    Deque<Stumble> stumbles = new ArrayDeque<>(Stumble.in(file));
    List<Passage> passages = Passage.in(file.text());
    List<Fault> faults = new ArrayList<>();
    boolean afterOpenBlock = false;
    for (int i = 0; i < passages.size(); i++) {
      Passage passage = passages.get(i);
      // Stumbling over the first word of a declaration is the fault of the one before.
      int end = i + 1 < passages.size() ? passages.get(i + 1).start() : Integer.MAX_VALUE;
      Optional<Stumble> first = Optional.ofNullable(stumbles.peek()).filter(s -> s.offset() <= end);
      while (!stumbles.isEmpty() && stumbles.peek().offset() <= end) {
        stumbles.poll();
      }
      Optional<Fault> unclosed = MissingBrace.in(passage, file);
      boolean takenForAClause =
          afterOpenBlock
              && Keywords.CLAUSES_AND_DECLARATIONS.contains(passage.tokens().get(0).type());
      if (first.isPresent() && !takenForAClause) {
        Stumble stumble = first.get();
        Slip slip =
            new Slip(
                file, passage.tokens(), passage.indexAt(stumble.offset()), stumble.complaint());
        faults.add(
            slip.fault()
                .or(() -> unclosed)
                .orElseGet(new Unexpected(file, passage, stumble)::fault));
      } else {
        unclosed.ifPresent(faults::add);
      }
      afterOpenBlock = unclosed.isPresent();
    }
    return faults;
  }
}
