package dev.puttsmith.dsl.syntax.formatting;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.syntax.AllowClauses;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Art;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MArt;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfFile;
import dev.puttsmith.model.golf.MHolesClause;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MScatterClause;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MSolution;
import dev.puttsmith.model.golf.MStandards;
import dev.puttsmith.model.golf.MStatement;
import dev.puttsmith.model.golf.MTileMap;
import dev.puttsmith.model.golf.MTitledDeclaration;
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
    } else if (part instanceof MGolfFile file) {
      formatFile(file, document);
    } else if (part instanceof MTitledDeclaration block) {
      formatBlock(block, NodeSpans.itemsOf(block), document);
    } else if (part instanceof MTileMap map) {
      formatBlock(map, map.getRows(), document);
    } else if (part instanceof MSolution solution) {
      formatBlock(solution, solution.getShots(), document);
    } else if (part instanceof MLane lane) {
      formatBlock(lane, lane.getSections(), document);
    } else if (part instanceof MSite site) {
      formatBlock(site, site.getClauses(), document);
    } else if ((part instanceof MDeclaration || part instanceof MStandards)
        && part instanceof MElement block) {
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

  private void formatFile(MGolfFile file, IFormattableDocument document) {
    MStatement previous = null;
    for (MStatement statement : file.getStatements()) {
      int least = previous == null ? 0 : standsApart(previous) || standsApart(statement) ? 2 : 1;
      document.prepend(statement, gap -> gap.setNewLines(least, least, least == 0 ? 0 : 2));
      document.format(statement);
      previous = statement;
    }
    if (previous != null) {
      document.append(previous, gap -> gap.newLine());
    }
  }

  private boolean standsApart(MStatement statement) {
    return statement instanceof MDeclaration && !staysOnOneLine(statement);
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
    if (item instanceof MSetting setting) {
      return previous instanceof MArt && setting.getKey().equalsIgnoreCase(Art.SIZE.keyword());
    }
    return item instanceof MAllowance allow && AllowClauses.deviceOf(allow).isPresent();
  }

  /** A hole, a piece, a map or a block of several phrases is opened out even when it would fit. */
  private boolean staysOnOneLine(EObject block) {
    if (block instanceof MMappedDeclaration
        || block instanceof MTileMap
        || block instanceof MSolution solution && solution.getShots().size() > 1
        || block instanceof MLane lane && lane.getSections().size() > 1
        || block instanceof MSite site && site.getClauses().size() > 1
        || block instanceof MCourse course
            && !ClauseFinder.all(course, MSite.class).stream().allMatch(this::staysOnOneLine)) {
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
      } else if (phrase instanceof MHolesClause
          || phrase instanceof MScatterClause
          || phrase instanceof MFeature && word.equals("(")) {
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
