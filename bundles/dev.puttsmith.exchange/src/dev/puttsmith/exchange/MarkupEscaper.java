package dev.puttsmith.exchange;

/** Escapes text for HTML, SVG and XML. */
public final class MarkupEscaper {
  private MarkupEscaper() {}

  /** Safe between tags, and in an attribute between double quotes. */
  public static String escaped(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
