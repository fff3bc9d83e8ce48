package dev.puttsmith.workbench.preview;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.ShownHole;
import java.util.Optional;

/** Decides what is on in the preview: a guest, or else the shown hole. */
final class Programme {
  /** What is on, and for whom. */
  record Item(Bill bill, Optional<Guest> guest) {}

  private final Selection selection;
  private final ParChecks checks;
  private final Guests guests;
  private Optional<HoleId> lastShown = Optional.empty();

  Programme(Selection selection, ParChecks checks, Guests guests) {
    this.selection = selection;
    this.checks = checks;
    this.guests = guests;
  }

  /** It is observable, as are {@link #standing} and {@link #editable}. */
  Item item() {
    Optional<Guest> guest = guests.current();
    Bill bill =
        guest
            .map(Guest::bill)
            .or(() -> shown().map(this::billOf))
            .orElse(new Bill.Excuse("Open a hole to play it here."));
    return new Item(bill, guest);
  }

  Standing standing() {
    return shown().map(hole -> Standing.of(hole, checks.of(hole.id()))).orElse(Standing.GOOD);
  }

  /** The text of the hole that is on, if playing it may change that. */
  Optional<HoleSource> editable() {
    return shown()
        .filter(hole -> !hole.stale())
        .map(ShownHole::source)
        .filter(HoleSource::playable);
  }

  /** A guest leaves when the user turns to another hole, but not to a file without any. */
  void notice(Optional<HoleId> shown) {
    if (shown.isPresent() && !shown.equals(lastShown)) {
      lastShown = shown;
      guests.dismiss();
    }
  }

  void nextOpening() {}

  private Optional<ShownHole> shown() {
    return guests.current().isPresent() ? Optional.empty() : selection.hole().getValue();
  }

  private Bill billOf(ShownHole shown) {
    return new Bill.Feature(shown.id(), shown.hole(), shown.source().playable());
  }
}
