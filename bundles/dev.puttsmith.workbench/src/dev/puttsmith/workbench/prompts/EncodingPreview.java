package dev.puttsmith.workbench.prompts;

import dev.puttsmith.dsl.MalformedTextException;
import dev.puttsmith.dsl.SourceText;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a file's bytes read in each encoding: the lines that tell one from another. */
final class EncodingPreview {
  record Choice(String script, Charset charset) {
    String label() {
      return script + " (" + charset.name() + ")";
    }
  }

  /** Numbered lines, and why the file cannot be in this encoding. */
  record Sample(String lines, Optional<String> failure) {}

  /** The first shows what is wrong, and can never be converted from. */
  static final List<Choice> CHOICES =
      Stream.of(
              "As it is=UTF-8",
              "Western European=windows-1252",
              "Central European=windows-1250",
              "Cyrillic=windows-1251",
              "Greek=windows-1253",
              "Turkish=windows-1254",
              "Hebrew=windows-1255",
              "Arabic=windows-1256",
              "Baltic=windows-1257",
              "Vietnamese=windows-1258",
              "Thai=x-windows-874",
              "Japanese=windows-31j",
              "Japanese=EUC-JP",
              "Simplified Chinese=GB18030",
              "Traditional Chinese=Big5",
              "Korean=x-windows-949",
              "Unicode=UTF-16LE",
              "Unicode=UTF-16BE",
              "Western European=ISO-8859-1",
              "Western European=ISO-8859-15",
              "Western European=x-MacRoman",
              "Central European=ISO-8859-2",
              "Cyrillic=KOI8-R")
          .map(choice -> choice.split("="))
          .filter(choice -> Charset.isSupported(choice[1]))
          .map(choice -> new Choice(choice[0], Charset.forName(choice[1])))
          .toList();

  private static final int MOST_LINES = 200;
  private static final int LONGEST_LINE = 300;

  private final byte[] content;

  EncodingPreview(byte[] content) {
    this.content = content.clone();
  }

  Sample in(Charset charset) {
    try {
      return new Sample(linesOf(SourceText.convert(content, charset).text()), Optional.empty());
    } catch (MalformedTextException failure) {
      return new Sample(linesOf(failure.readableText()), Optional.of(failure.getMessage()));
    }
  }

  /** Those with more than ASCII, or else the first ones. */
  private static String linesOf(String text) {
    List<String> lines = text.lines().toList();
    boolean plain = isAscii(text);
    return IntStream.range(0, lines.size())
        .filter(index -> plain || !isAscii(lines.get(index)))
        .limit(MOST_LINES)
        .mapToObj(
            index ->
                String.format(
                    Locale.ROOT,
                    "%3d  %." + LONGEST_LINE + "s",
                    index + 1,
                    lines.get(index).strip()))
        .collect(Collectors.joining("\n"));
  }

  private static boolean isAscii(String text) {
    return text.chars().allMatch(letter -> letter < 128);
  }
}
