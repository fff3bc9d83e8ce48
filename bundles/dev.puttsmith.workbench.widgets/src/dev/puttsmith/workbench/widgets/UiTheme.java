package dev.puttsmith.workbench.widgets;

import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;

/**
 * The theme's colours, fonts and icons. Read inside {@link UiBinding#bind}, they are watched too.
 */
public interface UiTheme {
  /** What a colour is for. */
  enum Role {
    /** Behind text, lists and drawings. */
    PAPER,
    /** Behind tool bars, rulers and forms. */
    PANEL,
    INK,
    FAINT_INK,
    LINE,
    ACCENT,
    /** Behind what is selected. */
    HIGHLIGHT,
    ERROR,
    WARNING,
    INFO,
    GOOD
  }

  IObservableValue<Boolean> dark();

  Color colour(Role role);

  /** The fixed-width font, at the size the user chose. */
  Font textFont();

  /** The 16-pixel icon {@code icons/NAME.svg}, which reads on both themes. Do not dispose of it. */
  Image icon(String name);

  ImageDescriptor iconDescriptor(String name);
}
