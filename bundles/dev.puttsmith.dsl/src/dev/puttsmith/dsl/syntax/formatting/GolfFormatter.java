package dev.puttsmith.dsl.syntax.formatting;

import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Art;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.ArtFile;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.GolfFile;
import dev.puttsmith.model.golf.HolesClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.ScatterClause;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.model.golf.StandardsClause;
import dev.puttsmith.model.golf.Statement;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
import java.util.ArrayList;
import java.util.List;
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

  @Override
  public void format(Object part, IFormattableDocument document) {
    if (part instanceof XtextResource resource) {
      format(resource.getContents().get(0), document);
    } else if (part instanceof GolfFile file) {
      formatFile(file, document);
    } else if (part instanceof TitledDeclaration block) {
      formatBlock(block, NodeSpans.itemsOf(block), document);
    } else if (part instanceof MapClause map) {
      formatBlock(map, map.getRows(), document);
    } else if (part instanceof SolutionClause solution) {
      formatBlock(solution, solution.getShots(), document);
    } else if (part instanceof LaneClause lane) {
      formatBlock(lane, lane.getSections(), document);
    } else if (part instanceof SiteClause site) {
      formatBlock(site, site.getClauses(), document);
    } else if ((part instanceof Declaration || part instanceof StandardsClause)
        && part instanceof Tunable block) {
      formatBlock(block, block.getSettings(), document);
    } else if (part instanceof EObject phrase) {
      formatPhrase(phrase, wordsOf(phrase), document);
    }
  }

  @Override
  public ITextReplacer createHiddenRegionReplacer(
      IHiddenRegion region, IHiddenRegionFormatting formatting) {
    return new WhitespaceReplacer(region, formatting);
  }

  private void formatFile(GolfFile file, IFormattableDocument document) {
    Statement previous = null;
    for (Statement statement : file.getStatements()) {
      int least = previous == null ? 0 : standsApart(previous) || standsApart(statement) ? 2 : 1;
      document.prepend(statement, gap -> gap.setNewLines(least, least, least == 0 ? 0 : 2));
      document.format(statement);
      previous = statement;
    }
    if (previous != null) {
      document.append(previous, gap -> gap.newLine());
    }
  }

  private boolean standsApart(Statement statement) {
    return statement instanceof Declaration && !staysOnOneLine(statement);
  }

  private void formatBlock(
      EObject block, List<? extends EObject> items, IFormattableDocument document) {
    ISemanticRegion open = textRegionExtensions.regionFor(block).keyword("{");
    ISemanticRegion close = textRegionExtensions.regionFor(block).keyword("}");
    List<ISemanticRegion> words = wordsOf(block);
    formatPhrase(block, words.subList(0, words.indexOf(open) + 1), document);
    boolean oneLine = staysOnOneLine(block);
    EObject previous = null;
    for (EObject item : items) {
      if (oneLine || goesOn(previous, item)) {
        document.prepend(item, gap -> gap.oneSpace());
      } else {
        document.prepend(item, gap -> gap.setNewLines(1, 1, item == items.get(0) ? 1 : 2));
      }
      document.format(item);
      previous = item;
    }
    if (oneLine) {
      document.prepend(close, gap -> gap.setSpace(items.isEmpty() ? "" : " "));
    } else {
      document.prepend(close, gap -> gap.newLine());
    }
  }

  /** Whether an item says more of the one before, and so shares its line. */
  private static boolean goesOn(EObject previous, EObject item) {
    if (item instanceof Setting setting) {
      return previous instanceof ArtFile && setting.getKey().equalsIgnoreCase(Art.SIZE.keyword());
    }
    return item instanceof AllowClause allow && AllowClauses.deviceOf(allow).isPresent();
  }

  /** A hole, a piece, a map or a block of several phrases is opened out even when it would fit. */
  private boolean staysOnOneLine(EObject block) {
    if (block instanceof MappedDeclaration
        || block instanceof MapClause
        || block instanceof SolutionClause solution && solution.getShots().size() > 1
        || block instanceof LaneClause lane && lane.getSections().size() > 1
        || block instanceof SiteClause site && site.getClauses().size() > 1
        || block instanceof CourseDeclaration course
            && !ClauseFinder.all(course, SiteClause.class).stream()
                .allMatch(this::staysOnOneLine)) {
      return false;
    }
    // Spaces are not counted as written, or a second run could decide otherwise.
    int width = wordsOf(block).stream().mapToInt(word -> word.getLength() + 1).sum();
    return width <= LINE_WIDTH && !NodeSpans.text(block).contains("\n");
  }

  private void formatPhrase(
      EObject phrase, List<ISemanticRegion> words, IFormattableDocument document) {
    for (int i = 1; i < words.size(); i++) {
      String before = words.get(i - 1).getText();
      String word = words.get(i).getText();
      if (before.equals("(") || List.of(",", ")", "%").contains(word)) {
        document.prepend(words.get(i), gap -> gap.noSpace());
      } else if (phrase instanceof HolesClause
          || phrase instanceof ScatterClause
          || phrase instanceof FeatureClause && word.equals("(")) {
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

  private List<ISemanticRegion> wordsOf(EObject part) {
    List<ISemanticRegion> words = new ArrayList<>();
    textRegionExtensions.allSemanticRegions(part).forEach(words::add);
    return words;
  }
}
