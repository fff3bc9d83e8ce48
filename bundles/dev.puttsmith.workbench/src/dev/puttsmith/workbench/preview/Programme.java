package dev.puttsmith.workbench.preview;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.PieceSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.session.HoleId;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.ShownHole;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Decides what the preview shows: a {@link Guest}, a whole site, or else the shown hole or piece. */
final class Programme {
  /** What is on, and for whom. */
  record Item(Bill bill, Optional<Guest> guest) {}

  private final Selection selection;
  private final ParChecks checks;
  private final Guests guests;

  /** How often the user has asked for the shown piece's next entrance. */
  private final IObservableValue<Integer> turns = new WritableValue<>(0, null);

  private final IObservableValue<Boolean> siteWanted = new WritableValue<>(false, null);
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
            .or(this::panorama)
            .or(() -> shown().map(this::billOf))
            .orElse(new Bill.Excuse("Open a hole to play it here."));
    return new Item(bill, guest);
  }

  Standing standing() {
    Optional<String> fault = guests.current().flatMap(Guest::fault);
    return shown()
        .map(this::standingOf)
        .orElse(new Standing(OptionalInt.empty(), false, fault, Optional.empty()));
  }

  /** The text of the hole that is on, if playing it may change that. */
  Optional<HoleSource> editable() {
    return shown()
        .filter(hole -> !hole.stale())
        .map(ShownHole::source)
        .filter(source -> source.playable() && !(source instanceof PieceSource));
  }

  /** A guest leaves when the user turns to another hole, but not to a file without any. */
  void notice(Optional<HoleId> shown) {
    if (shown.isPresent() && !shown.equals(lastShown)) {
      lastShown = shown;
      turns.setValue(0);
      guests.dismiss();
    }
  }

  void nextOpening() {
    turns.setValue(turns.getValue() + 1);
  }

  boolean hasSite() {
    return sited().isPresent();
  }

  boolean showsSite() {
    return guests.current().isEmpty() && panorama().isPresent();
  }

  void showSite(boolean wanted) {
    siteWanted.setValue(wanted);
    if (wanted) {
      guests.dismiss();
    }
  }

  private Optional<CourseSource> sited() {
    return selection.course().getValue().filter(source -> source.course().site().isPresent());
  }

  private Optional<Bill> panorama() {
    return siteWanted.getValue() ? sited().map(Programme::panoramaOf) : Optional.empty();
  }

  private static Bill panoramaOf(CourseSource source) {
    Course course = source.course();
    return new Bill.Panorama(new HoleId(source.snapshot().file(), course.name() + " site"), course);
  }

  private Optional<ShownHole> shown() {
    return guests.current().isPresent() || showsSite()
        ? Optional.empty()
        : selection.hole().getValue();
  }

  private Bill billOf(ShownHole shown) {
    if (shown.source() instanceof PieceSource source) {
      Optional<Hole> trial = trialOf(source);
      HoleId id = new HoleId(shown.id().file(), shown.id().name() + " " + turns.getValue());
      return new Bill.Feature(id, trial.orElse(source.hole()), trial.isPresent());
    }
    return new Bill.Feature(shown.id(), shown.hole(), shown.source().playable());
  }

  private Standing standingOf(ShownHole shown) {
    if (shown.source() instanceof PieceSource source) {
      Optional<String> fault =
          source.errors().stream()
              .map(Problem::message)
              .findFirst()
              .or(
                  () ->
                      Optional.of("It has no two places to play between")
                          .filter(any -> trialOf(source).isEmpty()));
      String way = entranceOf(source).map(Entrance::label).orElse("No opening");
      return new Standing(OptionalInt.empty(), shown.stale(), fault, Optional.of(way));
    }
    return Standing.of(shown, checks.of(shown.id()));
  }

  private Optional<Hole> trialOf(PieceSource source) {
    return source.errors().isEmpty()
        ? entranceOf(source).flatMap(Entrance::hole)
        : Optional.empty();
  }

  private Optional<Entrance> entranceOf(PieceSource source) {
    List<Entrance> all = Entrance.allOf(source.piece());
    return all.isEmpty() ? Optional.empty() : Optional.of(all.get(turns.getValue() % all.size()));
  }
}
