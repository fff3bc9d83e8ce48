package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.core.SettingsStore;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.util.Util;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;

/**
 * The add-on that gives every part its {@link UiTheme}. A theme has three layers: the toolkit's own
 * dark preference for native widgets, a style sheet for e4's, and a palette for what parts paint.
 */
@SuppressWarnings("restriction") // e4 has no public way to change its theme.
public final class UiThemeAddon implements UiTheme {
  private final IEclipseContext context;

  private final SettingsStore settings;
  private final boolean desktopIsDark = Display.isSystemDarkTheme();
  private final IObservableValue<Boolean> dark = new WritableValue<>();
  private final IObservableValue<Font> textFont = new WritableValue<>();
  private final Map<String, ImageDescriptor> icons = new HashMap<>();
  private final Optional<WindowsControlColours> controls =
      Optional.of(Display.getCurrent())
          .filter(any -> Util.isWindows())
          .map(WindowsControlColours::new);
  private AppearancePreferences appearance;

  @Inject
  UiThemeAddon(IEclipseContext context, SettingsStore settings) {
    this.context = context;

    this.settings = settings;
    adopt(AppearancePreferences.load(settings));
    context.set(UiTheme.class, this);
    context.set(UiThemeAddon.class, this);
  }

  @Override
  public IObservableValue<Boolean> dark() {
    return dark;
  }

  @Override
  public Color colour(Role role) {
    return UiPalette.colour(role, dark.getValue());
  }

  @Override
  public Font textFont() {
    return textFont.getValue();
  }

  @Override
  public Image icon(String name) {
    return JFaceResources.getResources().get(iconDescriptor(name));
  }

  @Override
  public ImageDescriptor iconDescriptor(String name) {
    return icons.computeIfAbsent(
        name,
        key ->
            ImageDescriptor.createFromURL(
                UiThemeAddon.class.getResource("/icons/" + key + ".svg")));
  }

  AppearancePreferences preferences() {
    return appearance;
  }

  void choose(AppearancePreferences wanted) {
    adopt(wanted);
    wanted.store(settings);
  }

  private void adopt(AppearancePreferences wanted) {
    appearance = wanted;
    String family = wanted.font().isEmpty() ? usualFamily() : wanted.font();
    textFont.setValue(
        JFaceResources.getResources()
            .get(FontDescriptor.createFrom(family, wanted.points(), SWT.NORMAL)));
    Boolean isDark = wanted.scheme().dark(desktopIsDark);
    if (!isDark.equals(dark.getValue())) {
      preferDarkWidgets(isDark);
      controls.ifPresent(colours -> colours.setDark(isDark));
      String sheet = isDark ? "dev.puttsmith.dark" : "dev.puttsmith.light";
      // The engine is made after the add-ons are, and starts with the theme that this names.
      System.setProperty("cssTheme", sheet);
      Optional.ofNullable(context.get(IThemeEngine.class))
          .ifPresent(engine -> engine.setTheme(sheet, false));
      dark.setValue(isDark);
    }
  }

  /** SWT has this switch on every platform, but each in a class that only that platform has. */
  private static void preferDarkWidgets(boolean dark) {
    try {
      Class.forName(
              "org.eclipse.swt.internal." + SWT.getPlatform() + ".OS",
              true,
              SWT.class.getClassLoader())
          .getMethod("setTheme", boolean.class)
          .invoke(null, dark);
    } catch (ReflectiveOperationException failure) {
      ILog.of(UiThemeAddon.class).warn("Native widgets cannot follow the theme", failure);
    }
  }

  /** A missing font would be replaced by one in which the columns of a map do not line up. */
  private static String usualFamily() {
    String usual = JFaceResources.getTextFont().getFontData()[0].getName();
    return Stream.of(usual, "Liberation Mono", "DejaVu Sans Mono")
        .filter(family -> Display.getCurrent().getFontList(family, true).length > 0)
        .findFirst()
        .orElse(usual);
  }
}
