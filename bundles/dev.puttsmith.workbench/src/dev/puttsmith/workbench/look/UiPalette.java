package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.widgets.UiTheme.Role;
import org.eclipse.swt.graphics.Color;

/** The colours that parts draw with. The style sheets in {@code css/} use the same ones. */
final class UiPalette {
  private UiPalette() {}

  static Color colour(Role role, boolean dark) {
    int rgb = rgb(role, dark);
    return new Color(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
  }

  static int rgb(Role role, boolean dark) {
    return dark ? dark(role) : light(role);
  }

  private static int light(Role role) {
    return switch (role) {
      case PAPER -> 0xffffff;
      case PANEL -> 0xf6f5f4;
      case INK -> 0x24292e;
      case FAINT_INK -> 0x66707a;
      case LINE -> 0xdcdad7;
      case ACCENT -> 0x1c6fd0;
      case HIGHLIGHT -> 0xd6e7fb;
      case ERROR -> 0xcc2f36;
      case WARNING -> 0xa35f00;
      case INFO -> 0x1c6fd0;
      case GOOD -> 0x237d3d;
    };
  }

  private static int dark(Role role) {
    return switch (role) {
      case PAPER -> 0x2d2d2d;
      case PANEL -> 0x353535;
      case INK -> 0xe8e8e6;
      case FAINT_INK -> 0xa0a6ac;
      case LINE -> 0x484848;
      case ACCENT -> 0x6aaef5;
      case HIGHLIGHT -> 0x27476b;
      case ERROR -> 0xff8085;
      case WARNING -> 0xf5b04d;
      case INFO -> 0x6aaef5;
      case GOOD -> 0x66c982;
    };
  }
}
