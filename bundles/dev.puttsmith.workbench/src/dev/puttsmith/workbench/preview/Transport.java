package dev.puttsmith.workbench.preview;

import dev.puttsmith.workbench.session.Look;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The strip under the picture: retry, take back, pause, slow motion and the time scrubber. */
final class Transport {
  private static final int STEPS = 1000;

  private final Preview preview;
  private final Look look;
  private final Consumer<PlayCommand> commands;
  private final Map<PlayCommand, ToolItem> items = new EnumMap<>(PlayCommand.class);
  private final ToolBar bar;
  private final Scale scrubber;
  private final Label time;

  Transport(
      Composite parent,
      Preview preview,
      Look look,
      Consumer<PlayCommand> commands,
      Runnable scrubbed) {
    this.preview = preview;
    this.look = look;
    this.commands = commands;
    Composite strip = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
    GridLayoutFactory.fillDefaults()
        .numColumns(3)
        .extendedMargins(2, 8, 0, 0)
        .spacing(0, 0)
        .applyTo(strip);

    bar = new ToolBar(strip, SWT.FLAT);
    item(PlayCommand.RETRY, SWT.PUSH, "retry", "Retry from the tee (R)");
    item(PlayCommand.TAKE_BACK, SWT.PUSH, "take-back", "Take back the last shot (Backspace)");
    item(PlayCommand.PAUSE, SWT.CHECK, "pause", "Pause (P)");
    item(PlayCommand.SLOW_MOTION, SWT.CHECK, "slow-motion", "Slow motion (M)");

    scrubber = new Scale(strip, SWT.HORIZONTAL);
    scrubber.setMaximum(STEPS);
    scrubber.setIncrement(STEPS / 200);
    scrubber.setPageIncrement(STEPS / 10);
    scrubber.setToolTipText("The time in the last shot; before a shot, that of the gates");
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(40, SWT.DEFAULT)
        .applyTo(scrubber);
    scrubber.addListener(
        SWT.Selection,
        event -> {
          preview.clock().pause(true);
          preview.takeControl().ifPresent(this::seek);
          scrubbed.run();
        });

    time = new Label(strip, SWT.RIGHT);
    time.setText("00.00 s");
    GridDataFactory.swtDefaults()
        .hint(time.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, SWT.DEFAULT)
        .applyTo(time);
    refresh();
  }

  void refresh() {
    items.forEach((command, item) -> item.setEnabled(command.appliesTo(preview)));
    items.get(PlayCommand.PAUSE).setSelection(preview.clock().paused());
    items.get(PlayCommand.SLOW_MOTION).setSelection(preview.clock().slow());
    double length = preview.play().map(Play::timeline).orElse(0.0);
    double at = preview.play().map(Play::playhead).orElse(0.0);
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

  private void seek(Play play) {
    play.seek(play.timeline() * scrubber.getSelection() / STEPS);
  }

  private void item(PlayCommand command, int style, String icon, String tip) {
    ToolItem item = new ToolItem(bar, style);
    item.setImage(look.icon(icon));
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> commands.accept(command));
    items.put(command, item);
  }
}
