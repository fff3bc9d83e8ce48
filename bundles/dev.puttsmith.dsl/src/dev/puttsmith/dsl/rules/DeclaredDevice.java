package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.model.golf.MBank;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MSpanningDevice;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A device together with its clause. */
record DeclaredDevice(MDevice clause, Device device) {
  /** One place of a device, and where that is written. */
  record End(MPosition position, Point place) {
    Cell cell() {
      return Cell.at(place.x(), place.y());
    }

    Span span() {
      return NodeSpans.span(position);
    }
  }

  /**
   * The places by which it stands on the ground; none for what is ground itself, nor for an entity.
   */
  List<End> ends() {
    End first = new End(clause.getAt(), device.at());
    if (clause instanceof MSpanningDevice spanning) {
      return List.of(first, new End(spanning.getTo(), ((SpanningDevice) device).to()));
    } else if (clause instanceof MBank bank) {
      return List.of(
          first,
          new End(bank.getSteps().get(bank.getSteps().size() - 1).getTo(), ((Bank) device).to()));
    }
    return device instanceof Area || device instanceof Entity ? List.of() : List.of(first);
  }

  /** Whether its ends may reach into other walls. */
  boolean isWall() {
    return device instanceof Bank || device instanceof Door;
  }

  /** Where it states a dial; or else its keyword. */
  Span spanOf(Dial dial) {
    return WrittenDial.spanOr(clause, dial.keyword(), NodeSpans.head(clause));
  }

  SourceFault withRemoval(SourceFault fault) {
    return fault.withFix("Remove it", ClauseEdits.removeDevice(TextRewrite.of(clause), clause));
  }
}
