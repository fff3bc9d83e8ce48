package dev.puttsmith.workbench.preview;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjDoubleConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;

/** The sliders for the physics. A drag is one edit, made when it ends. */
final class TuningPanel {
  /** Steps by key or wheel that come within this time are one edit too. */
  private static final int SETTLE_MILLIS = 350;

  private final Composite panel;
  private final ObjDoubleConsumer<PhysicsConstant> edit;
  private final List<SliderRow> rows = new ArrayList<>();

  TuningPanel(Composite parent, ObjDoubleConsumer<PhysicsConstant> edit) {
    this.edit = edit;
    panel = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).exclude(true).applyTo(panel);
    GridLayoutFactory.fillDefaults()
        .numColumns(TuningConstant.values().length)
        .equalWidth(true)
        .extendedMargins(2, 2, 4, 0)
        .spacing(0, 0)
        .applyTo(panel);
    panel.setVisible(false);
    for (TuningConstant tuned : TuningConstant.values()) {
      rows.add(new SliderRow(tuned));
    }
  }

  boolean open() {
    return panel.getVisible();
  }

  void open(boolean open) {
    ((GridData) panel.getLayoutData()).exclude = !open;
    panel.setVisible(open);
    panel.getParent().layout();
  }

  /** Shows a profile; empty when there is none that may be edited. */
  void show(Optional<PhysicsProfile> profile) {
    rows.forEach(row -> row.show(profile));
  }

  /** One slider with its name and value. */
  private final class SliderRow {
    private final TuningConstant tuned;
    private final Label label;
    private final Scale scale;
    private final Runnable commit = this::commit;
    private int leastStep;
    private boolean held;
    private boolean moved;

    SliderRow(TuningConstant tuned) {
      this.tuned = tuned;
      Composite column = new Composite(panel, SWT.NONE);
      GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
      label = new Label(column, SWT.CENTER);
      label.setText(tuned.label());
      scale = new Scale(column, SWT.HORIZONTAL);
      scale.setToolTipText(tuned.constant().description());
      GridDataFactory wide =
          GridDataFactory.fillDefaults()
              .grab(true, false)
              .hint(PlaybackBar.NARROWEST_SLIDER, SWT.DEFAULT)
              .minSize(PlaybackBar.NARROWEST_SLIDER, SWT.DEFAULT);
      List.of(column, label, scale).forEach(wide::applyTo);
      scale.addListener(SWT.Selection, event -> slid());
      scale.addListener(SWT.MouseDown, event -> held = true);
      scale.addListener(
          SWT.MouseUp,
          event -> {
            held = false;
            commit();
          });
    }

    void show(Optional<PhysicsProfile> shown) {
      scale.setEnabled(shown.isPresent());
      shown
          .filter(profile -> !moved)
          .ifPresent(
              profile -> {
                leastStep = tuned.leastStep(profile);
                scale.setMaximum(tuned.greatestStep(profile) - leastStep);
                scale.setSelection(tuned.step(profile) - leastStep);
                caption(profile.get(tuned.constant()));
              });
    }

    private void slid() {
      moved = true;
      caption(value());
      scale.getDisplay().timerExec(SETTLE_MILLIS, commit);
    }

    private void commit() {
      if (moved && !held && !scale.isDisposed()) {
        moved = false;
        edit.accept(tuned.constant(), value());
      }
    }

    private double value() {
      return tuned.valueAt(leastStep + scale.getSelection());
    }

    private void caption(double value) {
      BigDecimal figure = BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros();
      label.setText(tuned.label() + " " + figure.toPlainString());
    }
  }
}
