package dev.puttsmith.workbench.widgets;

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

  /** Acts on a value now, and on each change as it is made, for as long as the owner lives. */
  public static <T> void bindImmediately(Widget owner, IObservableValue<T> value, Consumer<T> act) {
    IValueChangeListener<T> listener = event -> act.accept(event.diff.getNewValue());
    value.addValueChangeListener(listener);
    owner.addListener(SWT.Dispose, event -> value.removeValueChangeListener(listener));
    act.accept(value.getValue());
  }
}
