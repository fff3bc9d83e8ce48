package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.session.Look;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;

/** The add-on that gives every part its {@link Look}. */
public final class Theme implements Look {
  private final IObservableValue<Boolean> dark;
  private final Map<String, ImageDescriptor> icons = new HashMap<>();

  @Inject
  Theme(IEclipseContext context, Realm realm) {
    dark = new WritableValue<>(realm, false, null);
    context.set(Look.class, this);
  }

  @Override
  public IObservableValue<Boolean> dark() {
    return dark;
  }

  @Override
  public Color colour(Role role) {
    return Palette.colour(role, dark.getValue());
  }

  @Override
  public Font textFont() {
    return JFaceResources.getTextFont();
  }

  @Override
  public Image icon(String name) {
    return JFaceResources.getResources().get(iconDescriptor(name));
  }

  @Override
  public ImageDescriptor iconDescriptor(String name) {
    return icons.computeIfAbsent(
        name,
        key -> ImageDescriptor.createFromURL(Theme.class.getResource("/icons/" + key + ".svg")));
  }
}
