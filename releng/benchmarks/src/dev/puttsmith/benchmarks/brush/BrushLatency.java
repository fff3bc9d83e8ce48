package dev.puttsmith.benchmarks.brush;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;

/**
 * How long the workbench takes to show one brush stroke, in milliseconds from the release of the
 * button.
 *
 * @param edit until the text is changed and parsed again
 * @param uiThread the processor time of the UI thread until all three views are up to date
 * @param openGl the part of that which went into drawing the preview
 */
record BrushLatency(
    double edit, double plan, double text, double preview, double uiThread, double openGl) {
  /** Later paints have other causes, such as the blinking caret. */
  private static final Duration GRACE = Duration.ofMillis(100);

  double all() {
    return Math.max(preview, Math.max(plan, text));
  }

  /** Empty while the milestones, in the order of time, do not yet tell the whole story. */
  static Optional<BrushLatency> of(List<RecordedEvent> milestones) {
    Optional<RecordedEvent> release = next(milestones, "released", Instant.MIN);
    Optional<RecordedEvent> edited = after(milestones, "edited", release);
    Optional<RecordedEvent> watched = after(milestones, "watched", edited);
    Optional<RecordedEvent> drawn =
        after(milestones, "preview drawn", after(milestones, "preview staged", edited));
    if (watched.isEmpty() || drawn.isEmpty()) {
      return Optional.empty();
    }
    RecordedEvent start = release.get();
    RecordedEvent plan = paint(milestones, "plan painted", watched.get(), drawn.get());
    RecordedEvent text = paint(milestones, "text painted", watched.get(), drawn.get());
    RecordedEvent last =
        Stream.of(plan, text, drawn.get())
            .max(Comparator.comparing(RecordedEvent::getStartTime))
            .get();
    return Optional.of(
        new BrushLatency(
            elapsed(start, edited.get()),
            elapsed(start, plan),
            elapsed(start, text),
            elapsed(start, drawn.get()),
            threadMillis(start, last),
            drawing(milestones, start, last)));
  }

  /** A view that already showed the stroke, or cannot see it, has nothing to paint. */
  private static RecordedEvent paint(
      List<RecordedEvent> milestones, String name, RecordedEvent watched, RecordedEvent drawn) {
    return next(milestones, name, watched.getStartTime())
        .filter(painted -> painted.getStartTime().isBefore(drawn.getStartTime().plus(GRACE)))
        .orElse(watched);
  }

  private static double drawing(
      List<RecordedEvent> milestones, RecordedEvent from, RecordedEvent to) {
    Optional<RecordedEvent> begun = next(milestones, "preview begun", from.getStartTime());
    return after(milestones, "preview drawn", begun)
        .filter(drawn -> !drawn.getStartTime().isAfter(to.getStartTime()))
        .map(drawn -> threadMillis(begun.get(), drawn) + drawing(milestones, drawn, to))
        .orElse(0.0);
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
