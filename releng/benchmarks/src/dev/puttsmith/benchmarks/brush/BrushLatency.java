package dev.puttsmith.benchmarks.brush;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import jdk.jfr.consumer.RecordedEvent;

/**
 * How long the workbench takes to show one brush stroke, in milliseconds from the release of the
 * button.
 *
 * @param edit until the text is changed and the new hole is published
 * @param confirmed until the text is parsed again, and its problems are shown
 * @param uiThread the processor time of the UI thread until all that is done and painted
 */
record BrushLatency(
    double edit, double plan, double text, double preview, double confirmed, double uiThread) {
  /** Later paints have other causes, such as the blinking caret. */
  private static final Duration GRACE = Duration.ofMillis(100);

  double all() {
    return Math.max(preview, Math.max(plan, text));
  }

  /** Empty while the milestones do not yet tell the whole story. */
  static Optional<BrushLatency> of(List<RecordedEvent> unordered) {
    List<RecordedEvent> milestones =
        unordered.stream().sorted(Comparator.comparing(RecordedEvent::getStartTime)).toList();
    Optional<RecordedEvent> release = next(milestones, "released", Instant.MIN);
    Optional<RecordedEvent> edited = after(milestones, "edited", release);
    Optional<RecordedEvent> watched = after(milestones, "watched", edited);
    Optional<RecordedEvent> confirmed = after(milestones, "confirmed", edited);
    Optional<RecordedEvent> drawn =
        after(milestones, "preview drawn", after(milestones, "preview staged", edited));
    if (watched.isEmpty() || confirmed.isEmpty() || drawn.isEmpty()) {
      return Optional.empty();
    }
    RecordedEvent start = release.get();
    Instant end =
        Collections.max(List.of(drawn.get().getStartTime(), confirmed.get().getStartTime()))
            .plus(GRACE);
    List<RecordedEvent> onUiThread =
        milestones.stream()
            .filter(event -> event.getThread().getId() == start.getThread().getId())
            .filter(event -> event.getStartTime().isBefore(end))
            .toList();
    return Optional.of(
        new BrushLatency(
            elapsed(start, edited.get()),
            elapsed(start, paint(onUiThread, "plan painted", watched.get())),
            elapsed(start, paint(onUiThread, "text painted", watched.get())),
            elapsed(start, drawn.get()),
            elapsed(start, confirmed.get()),
            threadMillis(start, onUiThread.get(onUiThread.size() - 1))));
  }

  /** A view that already showed the stroke, or cannot see it, has nothing to paint. */
  private static RecordedEvent paint(
      List<RecordedEvent> milestones, String name, RecordedEvent watched) {
    return next(milestones, name, watched.getStartTime()).orElse(watched);
  }

  private static Optional<RecordedEvent> after(
      List<RecordedEvent> milestones, String name, Optional<RecordedEvent> earlier) {
    return earlier.flatMap(event -> next(milestones, name, event.getStartTime()));
  }

  private static Optional<RecordedEvent> next(
      List<RecordedEvent> milestones, String name, Instant time) {
    return milestones.stream()
        .filter(event -> event.getString("name").equals(name) && event.getStartTime().isAfter(time))
        .findFirst();
  }

  private static double elapsed(RecordedEvent from, RecordedEvent to) {
    return Duration.between(from.getStartTime(), to.getStartTime()).toNanos() / 1e6;
  }

  private static double threadMillis(RecordedEvent from, RecordedEvent to) {
    return (to.getLong("threadTime") - from.getLong("threadTime")) / 1e6;
  }
}
