package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The strip under the picture: the buttons and the time scrubber. */
final class PlaybackBar {
  /** GTK cannot lay out a slider in much less. */
  static final int NARROWEST_SLIDER = 40;

  private static final int STEPS = 1000;

  private final PreviewState preview;
  private final UiTheme look;
  private final PlayActions actions;
  private final Map<PlayCommand, ToolItem> items = new EnumMap<>(PlayCommand.class);

  private final Scale scrubber;
  private final Label time;

  PlaybackBar(
      Composite parent,
      PreviewState preview,
      UiTheme look,
      PlayActions actions,
      Runnable scrubbed) {
    this.preview = preview;
    this.look = look;
    this.actions = actions;
    Composite strip = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
    GridLayoutFactory.fillDefaults()
        .numColumns(4)
        .extendedMargins(2, 2, 0, 0)
        .spacing(0, 0)
        .applyTo(strip);

    ToolBar bar = new ToolBar(strip, SWT.FLAT);
    item(bar, PlayCommand.RETRY, SWT.PUSH, "retry", "Retry from the tee (R)");
    item(bar, PlayCommand.TAKE_BACK, SWT.PUSH, "take-back", "Take back the last shot (Backspace)");
    item(
        bar,
        PlayCommand.PLACE_BALL,
        SWT.CHECK,
        "place-ball",
        "Play from a spot (B, or double-click it)");
    item(bar, PlayCommand.PAUSE, SWT.CHECK, "pause", "Pause (P)");
    item(bar, PlayCommand.SLOW_MOTION, SWT.CHECK, "slow-motion", "Slow motion (M)");

    scrubber = new Scale(strip, SWT.HORIZONTAL);
    scrubber.setMaximum(STEPS);
    scrubber.setIncrement(STEPS / 200);
    scrubber.setPageIncrement(STEPS / 10);
    scrubber.setToolTipText("The time in the last shot; before a shot, that of the gates");
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(NARROWEST_SLIDER, SWT.DEFAULT)
        .minSize(NARROWEST_SLIDER, SWT.DEFAULT)
        .applyTo(scrubber);
    scrubber.addListener(
        SWT.Selection,
        event -> {
          preview.clock().pause(true);
          preview.takeControl().ifPresent(this::seek);
          scrubbed.run();
        });

    time = new Label(strip, SWT.NONE);
    time.setText("00.00 s");
    GridDataFactory.swtDefaults()
        .hint(time.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
        .applyTo(time);

    ToolBar extras = new ToolBar(strip, SWT.FLAT);
    item(extras, PlayCommand.WHOLE_SITE, SWT.CHECK, "whole-site", "Show the whole site (V)");
    item(extras, PlayCommand.TUNE, SWT.CHECK, "tune", "Tune the physics (T)");
    item(extras, PlayCommand.SAVE_PICTURE, SWT.PUSH, "picture", "Save a picture");
    int needed = strip.computeSize(SWT.DEFAULT, SWT.DEFAULT).x;
    strip.addListener(SWT.Resize, event -> showTime(strip.getSize().x >= needed));
    refresh();
  }

  void refresh() {
    items.forEach(
        (command, item) -> {
          item.setEnabled(actions.can(command));
          item.setSelection(actions.isOn(command));
        });
    double length = preview.play().map(WatchedRound::timeline).orElse(0.0);
    double at = preview.play().map(WatchedRound::playhead).orElse(0.0);
    scrubber.setEnabled(length > 0);
    int step = length > 0 ? (int) Math.round(STEPS * at / length) : 0;
    if (step != scrubber.getSelection()) {
      scrubber.setSelection(step);
    }
    String words = String.format(Locale.ROOT, "%.2f s", at);
    if (!words.equals(time.getText())) {
      time.setText(words);
    }
  }

  /** In a narrow pane, the time gives way to the buttons. */
  private void showTime(boolean shown) {
    ((GridData) time.getLayoutData()).exclude = !shown;
    time.setVisible(shown);
  }

  private void seek(WatchedRound play) {
    play.seek(play.timeline() * scrubber.getSelection() / STEPS);
  }

  private void item(ToolBar bar, PlayCommand command, int style, String icon, String tip) {
    ToolItem item = new ToolItem(bar, style);
    item.setImage(look.icon(icon));
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> actions.run(command));
    items.put(command, item);
  }
}
