package dev.puttsmith.workbench.window;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.files.SaveAllHandler;
import dev.puttsmith.workbench.widgets.UiBinding;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.IPresentationEngine;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.IWindowCloseHandler;
import org.eclipse.jface.util.Geometry;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Monitor;
import org.eclipse.swt.widgets.Shell;

/** The add-on that puts the window back as it was, and keeps its title and tool bar up to date. */
public final class MainWindowAddon {
  /** The topic that is posted once all add-ons have started, and the window can take keys. */
  public static final String READY = "dev/puttsmith/ready";

  private static final String PLACEMENT = "window.placement";
  private static final String ARRANGEMENT = "window.panes";

  @Inject private Workspace workspace;
  @Inject private WorkbenchSelection selection;
  @Inject private SettingsStore settings;
  @Inject private IEventBroker events;
  @Inject private PaneManager panes;

  private MWindow window;

  @PostConstruct
  void restore(MApplication application, Display display) {
    window = application.getChildren().get(0);
    List<Rectangle> screens = Stream.of(display.getMonitors()).map(Monitor::getClientArea).toList();
    place(
        WindowPlacement.parse(settings.get(PLACEMENT, ""), screens)
            .orElse(WindowPlacement.first(display.getPrimaryMonitor().getClientArea())));
    panes.restore(settings.get(ARRANGEMENT, ""));
    events.subscribe(
        UIEvents.UILifeCycle.APP_STARTUP_COMPLETE, event -> opened((Shell) window.getWidget()));
    events.subscribe(READY, event -> showTitle());
    events.subscribe(
        UIEvents.UILifeCycle.ACTIVATE,
        event -> {
          if (event.getProperty(UIEvents.EventTags.ELEMENT) instanceof MPart part) {
            panes.makeRoomFor(part);
          }
        });
  }

  private void opened(Shell shell) {
    Window.setDefaultImage(shell.getImage());
    UiBinding.bind(
        shell,
        () ->
            List.of(
                workspace.snapshots().getValue(),
                selection
                    .document()
                    .getValue()
                    .map(front -> List.of(front, front.canUndo(), front.canRedo())),
                SaveAllHandler.unsaved(workspace)),
        state -> events.post(UIEvents.REQUEST_ENABLEMENT_UPDATE_TOPIC, UIEvents.ALL_ELEMENT_ID));
    shell
        .getDisplay()
        .addFilter(
            SWT.MouseDoubleClick,
            event -> {
              if (event.widget.getData("modelElement") instanceof MPartStack stack) {
                panes.toggleMaximised(stack);
              }
            });
    window.getWindows().forEach(this::adopt);
    events.subscribe(
        UIEvents.UIElement.TOPIC_WIDGET,
        event -> {
          if (event.getProperty(UIEvents.EventTags.ELEMENT) instanceof MWindow other
              && other != window
              && other.getWidget() != null) {
            shell.getDisplay().asyncExec(() -> adopt(other));
          }
        });
    shell.addListener(SWT.Dispose, event -> remember(shell));
  }

  /** It comes on top, and onto a screen: e4's Detach may put it beyond them all. */
  private void adopt(MWindow detached) {
    if (detached.getWidget() instanceof Shell shell) {
      detached.setLabel("Puttsmith");
      detached
          .getContext()
          .set(
              IWindowCloseHandler.class,
              closing -> {
                panes.dock(closing);
                return false;
              });
      Rectangle main = ((Shell) window.getWidget()).getBounds();
      if (Stream.of(shell.getDisplay().getMonitors())
          .noneMatch(
              screen -> screen.getBounds().contains(Geometry.centerPoint(shell.getBounds())))) {
        shell.setLocation(main.x + main.width / 3, main.y + main.height / 4);
      }
      shell.moveAbove(null);
    }
  }

  private void showTitle() {
    if (window.getWidget() instanceof Shell shell) {
      UiBinding.bindDistinct(shell, this::title, window::setLabel);
    }
  }

  /** It names the project once there is something in it to work on. */
  private String title() {
    boolean unsaved = !SaveAllHandler.unsaved(workspace).isEmpty();
    if (workspace.loadingStatus().getValue().isPresent()
        && workspace.snapshots().getValue().isEmpty()
        && !unsaved) {
      return "Puttsmith";
    }
    return StatusTexts.title(
        workspace.root().getValue(),
        selection.document().getValue().map(GolfDocument::file),
        unsaved);
  }

  private void place(WindowPlacement placement) {
    window.setX(placement.bounds().x);
    window.setY(placement.bounds().y);
    window.setWidth(placement.bounds().width);
    window.setHeight(placement.bounds().height);
    if (placement.maximised()) {
      window.getTags().add(IPresentationEngine.WINDOW_MAXIMIZED_TAG);
    }
  }

  private void remember(Shell shell) {
    Rectangle bounds =
        new Rectangle(window.getX(), window.getY(), window.getWidth(), window.getHeight());
    settings.put(PLACEMENT, new WindowPlacement(bounds, shell.getMaximized()).text());
    settings.put(ARRANGEMENT, panes.layout().text());
  }
}
