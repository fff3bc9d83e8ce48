package dev.puttsmith.workbench.widgets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.IValueChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;

/** Keeps a widget up to date with the session's observable values. */
public final class UiBinding {
  private UiBinding() {}

  /**
   * Shows a value now, and again whenever an observable that the supplier read has changed, for as
   * long as the owner lives. Changes that come together are shown once.
   */
  public static <T> void bind(Widget owner, Supplier<T> value, Consumer<T> show) {
    ISideEffect effect = ISideEffect.create(value, show);
    owner.addListener(SWT.Dispose, event -> effect.dispose());
  }

  /**
   * The same, but a value that equals the last one is not shown again, since GTK would paint it.
   */
  public static <T> void bindDistinct(Widget owner, Supplier<T> value, Consumer<T> show) {
    List<T> last = new ArrayList<>();
    bind(
        owner,
        value,
        next -> {
          if (!last.contains(next)) {
            last.clear();
            last.add(next);
            show.accept(next);
          }
        });
  }

  /** Acts on a value now, and on each change as it is made, for as long as the owner lives. */
  public static <T> void bindImmediately(Widget owner, IObservableValue<T> value, Consumer<T> act) {
    IValueChangeListener<T> listener = event -> act.accept(event.diff.getNewValue());
    value.addValueChangeListener(listener);
    owner.addListener(SWT.Dispose, event -> value.removeValueChangeListener(listener));
    act.accept(value.getValue());
  }
}
