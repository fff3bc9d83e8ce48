package dev.puttsmith.workbench.session;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.databinding.observable.sideeffect.ISideEffect;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Widget;

/** Keeps a widget up to date with the session. */
public final class Watch {
  private Watch() {}

  /**
   * Shows a value now, and again whenever an observable that the supplier read has changed, for as
   * long as the owner lives. Changes that come together are shown once.
   */
  public static <T> void on(Widget owner, Supplier<T> value, Consumer<T> show) {
    ISideEffect effect = ISideEffect.create(value, show);
    owner.addListener(SWT.Dispose, event -> effect.dispose());
  }
}
