package dev.puttsmith.acceptance.docs;

import dev.puttsmith.acceptance.PackagedProduct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual. */
record ManualPage(Path file, String text) {
  private static final Pattern FENCED = Pattern.compile("(?ms)^( *)```([^\\n]*)\\n(.*?)^\\1```$");
  private static final Pattern CODE = Pattern.compile("`[^`\\n]+`");
  private static final Pattern LINK =
      Pattern.compile("(?:]\\(|\\b(?:src|srcset|href)=\")([^)\"\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)$");

  /**
   * A fenced block.
   *
   * @param info the words after the opening fence
   */
  record Block(ManualPage page, long line, List<String> info, String code) {
    boolean is(String word) {
      return info.contains(word);
    }

    /** The NAME of {@code file=NAME}, under which the page's later examples find this block. */
    Optional<String> file() {
      return info.stream()
          .filter(word -> word.startsWith("file="))
          .map(word -> word.substring(5))
          .findFirst();
    }

    @Override
    public String toString() {
      return page + ":" + line;
    }
  }

  static List<ManualPage> all() throws IOException {
    try (Stream<Path> docs = Files.walk(PackagedProduct.HOME.resolve("docs"))) {
      return Stream.concat(Stream.of(PackagedProduct.HOME.resolve("README.md")), docs.sorted())
          .filter(file -> file.toString().endsWith(".md"))
          .map(ManualPage::read)
          .toList();
    }
  }

  static ManualPage read(Path file) {
    try {
      return new ManualPage(file, Files.readString(file));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  List<Block> blocks() {
    return FENCED
        .matcher(text)
        .results()
        .map(
            block ->
                new Block(
                    this,
                    text.substring(0, block.start()).lines().count() + 1,
                    List.of(block.group(2).split(" +")),
                    block.group(3).replaceAll("(?m)^" + block.group(1), "")))
        .toList();
  }

  /** The targets of links and pictures, but for those on the web. */
  List<String> links() {
    return LINK.matcher(CODE.matcher(prose()).replaceAll(""))
        .results()
        .map(link -> link.group(1))
        .filter(target -> !target.contains(":"))
        .toList();
  }

  /** What a link may have after its {@code #}, by GitHub's rule. */
  List<String> anchors() {
    return HEADING
        .matcher(prose())
        .results()
        .map(
            heading ->
                heading
                    .group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-'))
        .toList();
  }

  private String prose() {
    return FENCED.matcher(text).replaceAll("");
  }

  @Override
  public String toString() {
    return PackagedProduct.HOME.relativize(file).toString();
  }
}
