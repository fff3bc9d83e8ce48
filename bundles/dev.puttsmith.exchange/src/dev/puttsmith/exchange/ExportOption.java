package dev.puttsmith.exchange;

import java.util.List;
import java.util.Optional;

/**
 * An option of one format, which {@code puttsmith export} offers.
 *
 * @param name with its dashes
 * @param type {@code Boolean} for a flag, and an array for values with commas between them
 * @param label what help calls its value
 * @param details the options that go only with this one
 */
public record ExportOption<T>(
    String name, Class<T> type, String label, String description, List<ExportOption<?>> details) {
  /** The values that a user gave. */
  public interface Values {
    <T> Optional<T> get(ExportOption<T> option);
  }

  public ExportOption(String name, Class<T> type, String label, String description) {
    this(name, type, label, description, List.of());
  }

  public static ExportOption<Boolean> flag(
      String name, String description, ExportOption<?>... details) {
    return new ExportOption<>(name, Boolean.class, "", description, List.of(details));
  }
}
