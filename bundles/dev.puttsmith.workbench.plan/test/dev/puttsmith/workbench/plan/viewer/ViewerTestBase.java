package dev.puttsmith.workbench.plan.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/**
 * Works a real viewer with SWT's own mouse and key events, in a workbench without a window. After
 * each test, every gesture that changed the text must come undone in one step.
 */
@EnabledOnOs(OS.LINUX)
public abstract class ViewerTestBase<V extends DiagramViewer> extends WorkbenchTestBase {
  private final Deque<String> history = new ArrayDeque<>();
  protected V viewer;
  protected GolfDocument document;

  /** The keys that are held down. */
  protected int modifiers;

  private Shell shell;

  protected abstract V createViewer(Composite parent, UiTheme look);

  @BeforeEach
  void openTheViewer() throws IOException {
    shell = new Shell(VirtualDisplay.get());
    DefaultRealm.use(bench.ui);
    viewer = createViewer(shell, new GreyTheme(new DistinctValue<>(false)));
    viewer.canvas().setSize(900, 900);
  }

  @AfterEach
  void undoEachGesture() {
    try {
      while (!history.isEmpty()) {
        document.undo();
        assertThat(text()).isEqualTo(history.pop());
      }
    } finally {
      shell.dispose();
      DefaultRealm.use(null);
    }
  }

  /** Gives a file of the project this text. */
  protected void write(String file, String text) {
    document = bench.open(file);
    bench.selection.cameToFront(document);
    document.replace(List.of(new Replacement(new Span(0, document.text().getLength()), text)));
    history.clear();
    settle();
  }

  protected String text() {
    return document.text().get();
  }

  /** Waits for the parse, and for the viewer to show it. */
  protected void settle() {
    bench.settle();
    bench.ui.catchUp();
    viewer.flush();
  }

  /** Presses at the first place, moves through the others and lets go at the last; all in tiles. */
  protected void drag(double... way) {
    gesture(
        () -> {
          hold(way);
          mouse(SWT.MouseUp, 1, way[way.length - 2], way[way.length - 1]);
        });
  }

  /** The same without letting go. */
  protected void hold(double... way) {
    mouse(SWT.MouseMove, 0, way[0], way[1]);
    mouse(SWT.MouseDown, 1, way[0], way[1]);
    for (int i = 2; i < way.length; i += 2) {
      mouse(SWT.MouseMove, 1, way[i], way[i + 1]);
    }
    bench.ui.catchUp();
  }

  protected void press(int... keys) {
    for (int key : keys) {
      Event event = new Event();
      event.keyCode = key;
      event.character = key < SWT.KEYCODE_BIT ? (char) key : 0;
      event.stateMask = modifiers;
      gesture(() -> viewer.canvas().notifyListeners(SWT.KeyDown, event));
    }
  }

  protected void mouse(int type, int button, double x, double y) {
    Point pixel = viewer.zoomController().pixelOf(new Point(x, y));
    Event event = new Event();
    event.x = (int) Math.floor(pixel.x());
    event.y = (int) Math.floor(pixel.y());
    event.button = type == SWT.MouseMove ? 0 : button;
    event.stateMask =
        modifiers | (type == SWT.MouseDown || button == 0 ? 0 : SWT.BUTTON1 << button - 1);
    viewer.canvas().notifyListeners(type, event);
  }

  protected void gesture(Runnable input) {
    String before = text();
    input.run();
    settle();
    if (!text().equals(before)) {
      history.push(before);
    }
  }

  private record GreyTheme(IObservableValue<Boolean> dark) implements UiTheme {
    @Override
    public Color colour(Role role) {
      return new Color(128, 128, 128);
    }

    @Override
    public Font textFont() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Image icon(String name) {
      throw new UnsupportedOperationException();
    }

    @Override
    public ImageDescriptor iconDescriptor(String name) {
      throw new UnsupportedOperationException();
    }
  }

  private abstract static class DefaultRealm extends Realm {
    static void use(Realm realm) {
      setDefault(realm);
    }
  }
}
