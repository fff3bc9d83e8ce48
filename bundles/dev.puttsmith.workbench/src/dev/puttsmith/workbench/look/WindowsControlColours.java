package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;

/**
 * Windows has no dark look for most of its controls, so each that has the system's colours is given
 * the theme's.
 */
final class WindowsControlColours {
  private static final Map<Role, Integer> SYSTEM =
      Map.of(
          Role.PANEL,
          SWT.COLOR_WIDGET_BACKGROUND,
          Role.PAPER,
          SWT.COLOR_LIST_BACKGROUND,
          Role.INK,
          SWT.COLOR_WIDGET_FOREGROUND);

  private final Display display;
  private boolean dark;

  WindowsControlColours(Display display) {
    this.display = display;
    display.addListener(
        SWT.Skin,
        event -> {
          if (event.widget instanceof Control control) {
            colour(control);
          }
        });
  }

  void setDark(boolean wanted) {
    dark = wanted;
    Stream.of(display.getShells()).forEach(shell -> shell.reskin(SWT.ALL));
  }

  private void colour(Control control) {
    // A push button with a colour loses its native look.
    boolean plain = !dark && control instanceof Button && (control.getStyle() & SWT.PUSH) != 0;
    inTheme(control.getBackground(), Role.PANEL, Role.PAPER)
        .ifPresent(colour -> control.setBackground(plain ? null : colour));
    inTheme(control.getForeground(), Role.INK)
        .ifPresent(colour -> control.setForeground(plain ? null : colour));
    if (control instanceof Table table) {
      table.setHeaderBackground(UiPalette.colour(Role.PANEL, dark));
      table.setHeaderForeground(UiPalette.colour(Role.INK, dark));
    }
  }

  /**
   * What stands in this theme for the system's or the other theme's colour of one of these roles.
   */
  private Optional<Color> inTheme(Color now, Role... roles) {
    return Stream.of(roles)
        .filter(
            role ->
                now.equals(display.getSystemColor(SYSTEM.get(role)))
                    || now.equals(UiPalette.colour(role, !dark)))
        .findFirst()
        .map(role -> UiPalette.colour(role, dark));
  }
}
