package dev.puttsmith.workbench.help;

import dev.puttsmith.workbench.widgets.UiTexts;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Turns the manual's Markdown into pages for a browser, each with a list of them all. */
final class ManualPages {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), HeadingAnchorExtension.create());
  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><title>Puttsmith manual</title>
      <style>
        :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
        body { display: flex; gap: 2.5rem; max-width: 72rem; margin: 1rem auto; padding: 0 1rem }
        nav { flex: 0 0 12rem; padding-top: 1.7rem } nav a { display: block; text-decoration: none }
        main { min-width: 0 } img { max-width: 100%% } table { border-collapse: collapse }
        td, th { border-bottom: 1px solid #8885; padding: .2rem .6rem; text-align: left }
        pre { background: #8882; padding: .8rem; overflow: auto }
      </style>
      <nav>%s</nav>
      <main>%s</main>
      """;

  private ManualPages() {}

  /** Gives the page to begin at. Pictures and other files stay where they are installed. */
  static Path write(Path docs, Path into) throws IOException {
    Map<String, Node> pages = new TreeMap<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(docs, "*.md")) {
      for (Path file : files) {
        pages.put(
            UiTexts.nameOf(file).replace(".md", ".html"),
            Parser.builder().extensions(EXTENSIONS).build().parse(Files.readString(file)));
      }
    }
    HtmlRenderer renderer =
        HtmlRenderer.builder()
            .extensions(EXTENSIONS)
            .attributeProviderFactory(
                context ->
                    (node, tag, attributes) ->
                        attributes.replaceAll(
                            (key, value) ->
                                key.equals("href") || key.equals("src")
                                    ? targetOf(value, docs)
                                    : value))
            .build();
    String index =
        pages.entrySet().stream()
            .map(
                page ->
                    Map.entry(
                        renderer.render(page.getValue().getFirstChild()).replaceAll("<.*?>", ""),
                        page.getKey()))
            .sorted(Map.Entry.comparingByKey())
            .map(title -> "<a href=\"" + title.getValue() + "\">" + title.getKey() + "</a>")
            .collect(Collectors.joining());
    Files.createDirectories(into);
    for (Map.Entry<String, Node> page : pages.entrySet()) {
      Files.writeString(
          into.resolve(page.getKey()), PAGE.formatted(index, renderer.render(page.getValue())));
    }
    return into.resolve("workbench.html");
  }

  private static String targetOf(String link, Path docs) {
    return link.matches("([\\w-]+\\.md)?(#.*)?")
        ? link.replace(".md", ".html")
        : docs.toAbsolutePath().toUri().resolve(link).toString();
  }
}
