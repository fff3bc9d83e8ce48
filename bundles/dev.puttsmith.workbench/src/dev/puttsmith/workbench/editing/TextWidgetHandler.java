package dev.puttsmith.workbench.editing;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/**
 * Handles a command for the text widget that has the focus. SWT's text widgets have no type in
 * common.
 */
public abstract class TextWidgetHandler {
  private final Map<Class<?>, Consumer<Control>> actions = new HashMap<>();

  final <T extends Control> void on(Class<T> kind, Consumer<T> action) {
    actions.put(kind, control -> action.accept(kind.cast(control)));
  }

  @CanExecute
  boolean possible() {
    Control focus = Display.getCurrent().getFocusControl();
    return actions.keySet().stream().anyMatch(kind -> kind.isInstance(focus));
  }

  @Execute
  void run() {
    Control focus = Display.getCurrent().getFocusControl();
    actions.forEach(
        (kind, action) -> {
          if (kind.isInstance(focus)) {
            action.accept(focus);
          }
        });
  }

  /** Moves the selected text to the clipboard. */
  public static final class CutHandler extends TextWidgetHandler {
    public CutHandler() {
      on(StyledText.class, StyledText::cut);
      on(Text.class, Text::cut);
      on(Combo.class, Combo::cut);
      on(Spinner.class, Spinner::cut);
    }
  }

  /** Copies the selected text. */
  public static final class CopyHandler extends TextWidgetHandler {
    public CopyHandler() {
      on(StyledText.class, StyledText::copy);
      on(Text.class, Text::copy);
      on(Combo.class, Combo::copy);
      on(Spinner.class, Spinner::copy);
    }
  }

  /** Puts the clipboard's text in place of the selection. */
  public static final class PasteHandler extends TextWidgetHandler {
    public PasteHandler() {
      on(StyledText.class, StyledText::paste);
      on(Text.class, Text::paste);
      on(Combo.class, Combo::paste);
      on(Spinner.class, Spinner::paste);
    }
  }

  /** Deletes the selection, or else the character after the caret. */
  public static final class DeleteHandler extends TextWidgetHandler {
    public DeleteHandler() {
      on(StyledText.class, text -> text.invokeAction(ST.DELETE_NEXT));
      on(Text.class, DeleteHandler::deleteIn);
    }

    private static void deleteIn(Text text) {
      if (text.getEditable()) {
        if (text.getSelectionCount() == 0) {
          text.setSelection(text.getCaretPosition(), text.getCaretPosition() + 1);
        }
        text.insert("");
      }
    }
  }

  /** Selects the whole text. */
  public static final class SelectAllHandler extends TextWidgetHandler {
    public SelectAllHandler() {
      on(StyledText.class, StyledText::selectAll);
      on(Text.class, Text::selectAll);
      on(Combo.class, combo -> combo.setSelection(new Point(0, combo.getText().length())));
    }
  }
}
