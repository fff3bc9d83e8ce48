package dev.puttsmith.dsl.syntax.formatting;

import com.google.inject.Injector;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.formatting2.FormatterRequest;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.formatting2.regionaccess.ITextRegionAccess;
import org.eclipse.xtext.util.ExceptionAcceptor;

/** Runs the formatter on a text that has no syntax error. */
public final class FormatterRunner {
  private FormatterRunner() {}

  /** One replacement for each stretch of white space that changes, so that a caret stays put. */
  public static List<Replacement> of(Path file, String text) {
    // The formatter works on a copy of its own, in which every line ends in LF.
    GolfResource copy = GolfLanguage.parse(file, text.replace("\r\n", "\n").replace('\r', '\n'));
    if (copy.root().getStatements().isEmpty()) {
      return List.of();
    }
    Injector injector = GolfLanguage.injector();
    ITextRegionAccess regions = NumberRegionBuilder.regionsOf(copy);
    FormatterRequest request = new FormatterRequest();
    request.setTextRegionAccess(regions);
    request.setExceptionHandler(ExceptionAcceptor.THROWING);
    String formatted =
        regions
            .getRewriter()
            .renderToString(injector.getInstance(IFormatter2.class).format(request));
    return differences(text, formatted.replace("\n", LineIndex.endingOf(text)));
  }

  private static List<Replacement> differences(String old, String formatted) {
    List<Replacement> replacements = new ArrayList<>();
    int from = 0;
    int to = 0;
    while (from <= old.length()) {
      Span space = spaceAt(old, from);
      Span wanted = spaceAt(formatted, to);
      if (!space.of(old).equals(wanted.of(formatted))) {
        replacements.add(new Replacement(space, wanted.of(formatted)));
      }
      from = space.end() + 1;
      to = wanted.end() + 1;
    }
    return replacements;
  }

  private static Span spaceAt(String text, int offset) {
    int end = offset;
    while (end < text.length()
        && (LineIndex.isBlank(text.charAt(end)) || LineIndex.isEnd(text.charAt(end)))) {
      end++;
    }
    return Span.between(offset, end);
  }
}
