package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.workbench.plan.viewer.DiagramTool;
import java.util.Optional;
import org.eclipse.gef.KeyHandler;
import org.eclipse.gef.Request;
import org.eclipse.gef.RequestConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The site's keys. Those that change something send a request to the selected part. */
final class SiteKeyHandler extends KeyHandler {
  private final SiteViewer viewer;

  SiteKeyHandler(SiteViewer viewer) {
    this.viewer = viewer;
  }

  @Override
  public boolean keyPressed(KeyEvent event) {
    if (viewer.pen().tool().isPresent() && draw(event.keyCode)) {
      return true;
    }
    boolean shift = (event.stateMask & SWT.SHIFT) != 0;
    DiagramTool.directionOf(event).ifPresent(this::send);
    switch (event.keyCode) {
      case SWT.PAGE_UP -> send(SiteItemEditPolicy.Step.UP);
      case SWT.PAGE_DOWN -> send(SiteItemEditPolicy.Step.DOWN);
      case 't' ->
          send(shift ? SiteItemEditPolicy.Step.ANTICLOCKWISE : SiteItemEditPolicy.Step.CLOCKWISE);
      case 'n' -> viewer.context().selectNext(shift ? -1 : 1);
      case SWT.DEL, SWT.BS -> {
        send(RequestConstants.REQ_DELETE);
        viewer.context().select(Optional.empty());
      }
      case SWT.CR -> viewer.openSelection();
      case SWT.ESC -> viewer.context().select(Optional.empty());
      default -> zoom(event.character);
    }
    return true;
  }

  private boolean draw(int key) {
    switch (key) {
      case SWT.CR, SWT.KEYPAD_CR -> viewer.pen().finish();
      case SWT.BS -> viewer.pen().takeBackPoint();
      case SWT.ESC -> viewer.pen().takeUp(Optional.empty());
      default -> {
        return false;
      }
    }
    return true;
  }

  private void send(Object type) {
    viewer.commandOfSelection(new Request(type)).ifPresent(viewer::execute);
  }

  private void zoom(char key) {
    if (key == '0') {
      viewer.zoomController().fit();
    } else if ("+=-".indexOf(key) >= 0) {
      viewer.zoomController().zoomAt(Optional.empty(), key != '-');
    }
  }
}
