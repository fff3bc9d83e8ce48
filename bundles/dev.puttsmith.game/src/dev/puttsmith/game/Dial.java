package dev.puttsmith.game;

/**
 * One named number of a device or a rule. The build generates these from the Ecore, as the
 * constants of a class for each owner, such as {@link FanDials}.
 *
 * @param keyword its name in files and in exports
 * @param standard its value when a file does not state it
 */
public record Dial(
    String keyword, Kind kind, double least, double greatest, double standard, String description) {

  /** What a dial measures, and so which suffixes it takes. */
  public enum Kind {
    /** Tiles; a file may also write metres. */
    LENGTH,
    DEGREES,
    SECONDS,
    /** A factor or a share; a file may write 150% for 1.5. */
    RATIO,
    /** A whole number. */
    COUNT,
    /** Any other number; the description gives its unit. */
    NUMBER
  }

  public boolean allows(double value) {
    return value >= least && value <= greatest && (kind != Kind.COUNT || value % 1 == 0);
  }
}
