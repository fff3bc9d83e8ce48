package dev.puttsmith.workbench.text;

import java.util.function.Consumer;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.swt.widgets.Text;

/** Cuts or copies through the viewer, since the widget knows nothing of lines that are folded. */
record ClipboardHandler(GolfTextEditor editor, int operation, Consumer<Text> inFindBar) {
  @Execute
  void run() {
    if (editor.widget().getDisplay().getFocusControl() instanceof Text field) {
      inFindBar.accept(field);
    } else if (editor.viewer().canDoOperation(operation)) {
      editor.viewer().doOperation(operation);
    }
  }
}
