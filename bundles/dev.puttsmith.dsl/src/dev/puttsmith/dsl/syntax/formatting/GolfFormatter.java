package dev.puttsmith.dsl.syntax.formatting;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.ScalableArtDials;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfFile;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MSolution;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTileMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.formatting2.AbstractFormatter2;
import org.eclipse.xtext.formatting2.IFormattableDocument;
import org.eclipse.xtext.formatting2.IHiddenRegionFormatting;
import org.eclipse.xtext.formatting2.ITextReplacer;
import org.eclipse.xtext.formatting2.regionaccess.IHiddenRegion;
import org.eclipse.xtext.formatting2.regionaccess.ISemanticRegion;
import org.eclipse.xtext.resource.XtextResource;

/**
 * One clause, row, shot or setting a line, and one space between words. Blank lines, the breaks in
 * a list of holes or points, and short blocks on one line stay as the designer chose.
 */
public class GolfFormatter extends AbstractFormatter2 {
  private static final int LINE_WIDTH = 100;

  private final NavigableMap<Integer, ISemanticRegion> wordsByOffset = new TreeMap<>();

  /** How many declarations and clauses are open before each word. */
  private final Map<ISemanticRegion, Integer> depths = new HashMap<>();

  @Override
  public void format(Object resource, IFormattableDocument document) {
    MGolfFile file = (MGolfFile) ((XtextResource) resource).getContents().get(0);
    textRegionExtensions
        .allSemanticRegions(file)
        .forEach(word -> wordsByOffset.put(word.getOffset(), word));
    MStatement previous = null;
    for (MStatement statement : file.getStatements()) {
      int least = previous == null ? 0 : standsApart(previous) || standsApart(statement) ? 2 : 1;
      document.prepend(statement, gap -> gap.setNewLines(least, least, least == 0 ? 0 : 2));
      formatPart(statement, 1, document);
      previous = statement;
    }
    if (previous != null) {
      document.append(previous, gap -> gap.newLine());
    }
  }

  @Override
  public ITextReplacer createHiddenRegionReplacer(
      IHiddenRegion region, IHiddenRegionFormatting formatting) {
    return new WhitespaceReplacer(
        region, formatting, depths.getOrDefault(region.getNextSemanticRegion(), 0));
  }

  private boolean standsApart(MStatement statement) {
    return statement instanceof MDeclaration && !staysOnOneLine(statement);
  }

  private void formatPart(EObject part, int depth, IFormattableDocument document) {
    Optional<Span> open = NodeSpans.keyword(part, "{");
    Span whole = NodeSpans.span(part);
    formatPhrase(
        wordsIn(Span.between(whole.offset(), open.orElse(whole).end())),
        part instanceof MFeature ? "("::equals : word -> false,
        depth,
        document);
    if (open.isPresent()) {
      formatBlock(part, depth, document);
    } else {
      Clause.of(part, MGolfPackage.Literals.STAGE__TAGS)
          .forEach(tags -> indent(wordsIn(tags.span()), depth + 1));
    }
  }

  private void formatBlock(EObject block, int depth, IFormattableDocument document) {
    List<Clause> items = Clause.inBlock(block);
    List<MAllowance> ofDevices = AllowClauses.ofDevices(block);
    boolean oneLine = staysOnOneLine(block);
    Clause previous = null;
    for (Clause item : items) {
      ISemanticRegion first = wordsByOffset.get(item.span().offset());
      depths.put(first, depth);
      if (oneLine || sizes(item, previous) || item.part().filter(ofDevices::contains).isPresent()) {
        document.prepend(first, gap -> gap.oneSpace());
      } else {
        document.prepend(first, gap -> gap.setNewLines(1, 1, item == items.get(0) ? 1 : 2));
      }
      formatItem(
          item,
          item.isDial() || item.gives(MGolfPackage.Literals.ILLUSTRATED__ART) ? depth : depth + 1,
          document);
      previous = item;
    }
    ISemanticRegion close = wordsByOffset.lowerEntry(NodeSpans.span(block).end()).getValue();
    depths.put(close, depth);
    if (oneLine) {
      document.prepend(close, gap -> gap.setSpace(items.isEmpty() ? "" : " "));
    } else {
      document.prepend(close, gap -> gap.newLine());
    }
  }

  private void formatItem(Clause item, int depth, IFormattableDocument document) {
    boolean list =
        item.gives(MGolfPackage.Literals.COURSE__ENTRIES)
            || item.gives(MGolfPackage.Literals.RUN__SCATTER);
    item.part()
        .ifPresentOrElse(
            part -> formatPart(part, depth, document),
            () -> formatPhrase(wordsIn(item.span()), word -> list, depth, document));
  }

  /** Whether an item is the size of the art before it, and so shares its line. */
  private static boolean sizes(Clause item, Clause previous) {
    return previous != null
        && previous.gives(MGolfPackage.Literals.ILLUSTRATED__ART)
        && item.isDial()
        && item.keyword().equalsIgnoreCase(ScalableArtDials.SIZE.keyword());
  }

  /** A hole, a piece, a map or a block of several phrases is opened out even when it would fit. */
  private boolean staysOnOneLine(EObject block) {
    if (block instanceof MMappedDeclaration
        || block instanceof MTileMap
        || (block instanceof MSolution || block instanceof MLane || block instanceof MSite)
            && Clause.inBlock(block).size() > 1
        || !ModelQueries.all(block.eContents(), MSite.class).stream()
            .allMatch(this::staysOnOneLine)) {
      return false;
    }
    // Spaces are not counted as written, or a second run could decide otherwise.
    int width =
        wordsIn(NodeSpans.span(block)).stream().mapToInt(word -> word.getLength() + 1).sum();
    return width <= LINE_WIDTH && !NodeSpans.text(block).contains("\n");
  }

  private void formatPhrase(
      List<ISemanticRegion> words,
      Predicate<String> mayStartLine,
      int depth,
      IFormattableDocument document) {
    indent(words, depth);
    for (int i = 1; i < words.size(); i++) {
      String before = words.get(i - 1).getText();
      String word = words.get(i).getText();
      if (before.equals("(") || List.of(",", ")", "%").contains(word)) {
        document.prepend(words.get(i), gap -> gap.noSpace());
      } else if (mayStartLine.test(word)) {
        document.prepend(
            words.get(i),
            gap -> {
              gap.oneSpace();
              gap.setNewLines(0, 0, 1);
            });
      } else {
        document.prepend(words.get(i), gap -> gap.oneSpace());
      }
    }
  }

  private void indent(List<ISemanticRegion> words, int depth) {
    words.stream().skip(1).forEach(word -> depths.put(word, depth));
  }

  private List<ISemanticRegion> wordsIn(Span span) {
    return List.copyOf(wordsByOffset.subMap(span.offset(), span.end()).values());
  }
}
