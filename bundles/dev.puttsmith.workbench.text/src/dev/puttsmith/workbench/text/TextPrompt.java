package dev.puttsmith.workbench.text;

import java.util.Optional;
import org.eclipse.jface.dialogs.IInputValidator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.graphics.Point;

/** Asks for one word over an editor. */
class TextPrompt extends InputDialog {
  TextPrompt(
      GolfTextEditor editor, String title, String question, String first, IInputValidator check) {
    super(editor.widget().getShell(), title, question, first, check);
  }

  Optional<String> answer() {
    return open() == OK ? Optional.of(getValue().strip()) : Optional.empty();
  }

  /** GTK can guess the frame too small, and the question is what would give way. */
  @Override
  protected Point getInitialSize() {
    Point size = super.getInitialSize();
    return new Point(size.x, size.y + convertHeightInCharsToPixels(2));
  }
}
