package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** Shows hovers and documentation as plain text. The first line of each paragraph is its title. */
final class HoverControl extends AbstractInformationControl {
  private static final String BETWEEN = "\n\n";
  private static final int WIDEST = 420;

  private final UiTheme look;
  private StyledText text;

  HoverControl(Shell parent, UiTheme look) {
    super(parent, false);
    this.look = look;
    create();
    text.setBackground(look.colour(Role.PANEL));
    text.setForeground(look.colour(Role.INK));
    text.setMarginColor(look.colour(Role.PANEL));
    GolfTextEditor.keepOwnColours(getShell());
    getShell().setBackground(look.colour(Role.FAINT_INK));
    if (getShell().getLayout() instanceof GridLayout frame) {
      frame.marginWidth = 1;
      frame.marginHeight = 1;
    }
  }

  static String paragraph(String title, String body) {
    return (title + "\n" + body).strip();
  }

  /** Null when there is nothing to say, which is how JFace wants it. */
  static String of(List<String> paragraphs) {
    return paragraphs.isEmpty() ? null : String.join(BETWEEN, paragraphs);
  }

  @Override
  protected void createContent(Composite parent) {
    text = new StyledText(parent, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP);
    GolfTextEditor.keepOwnColours(text);
    text.setFont(JFaceResources.getDialogFont());
    text.setMargins(8, 6, 8, 6);
    text.setCaret(null);
  }

  @Override
  public void setInformation(String information) {
    text.setText(information);
    int offset = 0;
    for (String paragraph : information.split(BETWEEN)) {
      text.setStyleRange(
          new StyleRange(offset, TextLine.at(paragraph, 0).end(), null, null, SWT.BOLD));
      offset += paragraph.length() + BETWEEN.length();
    }
  }

  /** JFace puts this in its place when the pointer comes onto it, and else would take it away. */
  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return parent -> new HoverControl(parent, look);
  }

  @Override
  public boolean hasContents() {
    return text.getCharCount() > 0;
  }

  @Override
  public Point computeSizeHint() {
    int width = Math.min(WIDEST, getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true).x);
    return getShell().computeSize(width, SWT.DEFAULT, true);
  }
}
