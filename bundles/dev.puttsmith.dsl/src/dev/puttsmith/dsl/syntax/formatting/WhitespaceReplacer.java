package dev.puttsmith.dsl.syntax.formatting;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.xtext.formatting2.IHiddenRegionFormatting;
import org.eclipse.xtext.formatting2.ITextReplacer;
import org.eclipse.xtext.formatting2.ITextReplacerContext;
import org.eclipse.xtext.formatting2.regionaccess.IComment;
import org.eclipse.xtext.formatting2.regionaccess.IHiddenRegion;
import org.eclipse.xtext.formatting2.regionaccess.IHiddenRegionPart;
import org.eclipse.xtext.formatting2.regionaccess.ISemanticRegion;
import org.eclipse.xtext.formatting2.regionaccess.ITextSegment;

/**
 * Writes the space between two tokens. Xtext's own replacer rewraps comments and pulls them up to
 * the code; this one keeps their text, their lines, and the columns of those at the end of a line.
 *
 * @param depth how many clauses and declarations are open; a broken line goes on one step further
 *     in
 */
record WhitespaceReplacer(IHiddenRegion region, IHiddenRegionFormatting wish, int depth)
    implements ITextReplacer {
  private static final String INDENT = "  ";

  @Override
  public ITextSegment getRegion() {
    return region;
  }

  @Override
  public ITextReplacerContext createReplacements(ITextReplacerContext context) {
    List<String> spaces = new ArrayList<>(List.of(""));
    List<String> comments = new ArrayList<>();
    for (IHiddenRegionPart part : region.getParts()) {
      if (part instanceof IComment) {
        comments.add(part.getText());
        spaces.add("");
      } else {
        spaces.set(comments.size(), part.getText());
      }
    }
    String text = comments.isEmpty() ? plain(spaces.get(0)) : commented(spaces, comments);
    context.addReplacement(region.replaceWith(text));
    return context;
  }

  private String plain(String space) {
    int breaks = Math.max(least(), Math.min(most(), breaksIn(space)));
    if (breaks > 0) {
      return "\n".repeat(breaks) + indentOfNext();
    }
    return Objects.requireNonNullElse(wish.getSpace(), "");
  }

  private String commented(List<String> spaces, List<String> comments) {
    StringBuilder text = new StringBuilder();
    int owed = least();
    for (int i = 0; i < comments.size(); i++) {
      int breaks = Math.min(2, breaksIn(spaces.get(i)));
      boolean startsFile = i == 0 && region.getPreviousSemanticRegion() == null;
      if (breaks > 0 && !startsFile) {
        text.append("\n".repeat(Math.max(owed, breaks))).append(indentOfComments());
        owed = 0;
      } else if (!startsFile) {
        text.append(" ".repeat(Math.max(1, spaces.get(i).length())));
      }
      text.append(comments.get(i).replaceFirst("(?<![ \\t])[ \\t]+\\z", ""));
    }
    if (region.getNextSemanticRegion() == null) {
      return text + "\n";
    }
    int breaks = Math.max(owed, Math.min(closes() ? 1 : 2, breaksIn(spaces.get(comments.size()))));
    if (breaks == 0 && least() == 0) {
      return text + " ";
    }
    return text + "\n".repeat(Math.max(1, breaks)) + indentOfNext();
  }

  private String indentOfNext() {
    return INDENT.repeat(depth - (closes() ? 1 : 0));
  }

  private String indentOfComments() {
    return INDENT.repeat(depth);
  }

  private boolean closes() {
    ISemanticRegion next = region.getNextSemanticRegion();
    return next != null && next.getText().equals("}");
  }

  private int least() {
    return Objects.requireNonNullElse(wish.getNewLineMin(), 0);
  }

  private int most() {
    return Objects.requireNonNullElse(wish.getNewLineMax(), 0);
  }

  private static int breaksIn(String space) {
    return (int) space.chars().filter(c -> c == '\n').count();
  }
}
