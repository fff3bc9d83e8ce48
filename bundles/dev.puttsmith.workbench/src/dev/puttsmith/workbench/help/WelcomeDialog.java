package dev.puttsmith.workbench.help;

import dev.puttsmith.dsl.ProjectStarter;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Offers the examples, and a starter for each kind of project. */
final class WelcomeDialog extends Dialog {
  private static final Point PICTURE = new Point(190, 120);

  /**
   * By the name of its folder: an example's title, what it shows, and its picture in the manual.
   */
  private static final Map<String, List<String>> EXAMPLES =
      Map.of(
          "impossible",
          List.of("Arcade", "Ten holes of tiles", "web.jpg"),
          "roguelike",
          List.of("Roguelike", "Runs of generated holes", "web-run.jpg"),
          "garden",
          List.of("Garden", "Nine holes to build", "garden-render.jpg"),
          "puzzles",
          List.of("Puzzles", "Curves, switches and doors", "puzzles.jpg"));

  private static final Map<ProjectStarter, String> ICONS =
      Map.of(
          ProjectStarter.ARCADE,
          "hole",
          ProjectStarter.ROGUELIKE,
          "run",
          ProjectStarter.REAL,
          "tree");

  private final UiTheme look;
  private final List<Path> examples;
  private final Consumer<Path> opening;
  private final Consumer<ProjectStarter> starting;
  private final Runnable manual;

  WelcomeDialog(
      Shell parent,
      UiTheme look,
      List<Path> examples,
      Consumer<Path> opening,
      Consumer<ProjectStarter> starting,
      Runnable manual) {
    super(parent);
    this.look = look;
    this.examples = examples;
    this.opening = opening;
    this.starting = starting;
    this.manual = manual;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Welcome to Puttsmith");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    Composite pictures =
        row(area, "Look round an example. You get a copy of your own to change.", examples.size());
    for (Path example : examples) {
      List<String> about = EXAMPLES.get(UiTexts.nameOf(example));
      Composite card = card(pictures);
      Label picture = new Label(card, SWT.NONE);
      Image image = pictureOf(ManualHandler.DOCS.resolve("images").resolve(about.get(2)));
      picture.setImage(image);
      picture.addListener(SWT.Dispose, event -> image.dispose());
      picture.addListener(SWT.MouseUp, event -> closeAnd(() -> opening.accept(example)));
      button(card, about.get(0), about.get(1), () -> opening.accept(example));
    }
    Composite starters =
        row(area, "Or start a project of your own.", ProjectStarter.values().length);
    for (ProjectStarter starter : ProjectStarter.values()) {
      button(
              card(starters),
              starter.label() + "…",
              starter.description(),
              () -> starting.accept(starter))
          .setImage(look.icon(ICONS.get(starter)));
    }
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.HELP_ID, "Read the &Manual", false)
        .addListener(SWT.Selection, event -> manual.run());
    createButton(parent, IDialogConstants.CANCEL_ID, "Close", true).setFocus();
  }

  private static Composite row(Composite area, String heading, int columns) {
    Label label = new Label(area, SWT.NONE);
    label.setText(heading);
    label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    Composite row = new Composite(area, SWT.NONE);
    GridDataFactory.fillDefaults().applyTo(row);
    GridLayoutFactory.fillDefaults()
        .numColumns(columns)
        .equalWidth(true)
        .spacing(12, 0)
        .extendedMargins(0, 0, 0, 12)
        .applyTo(row);
    return row;
  }

  private static Composite card(Composite row) {
    Composite card = new Composite(row, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(card);
    GridLayoutFactory.fillDefaults().applyTo(card);
    return card;
  }

  private Button button(Composite card, String title, String description, Runnable deed) {
    Button button = new Button(card, SWT.PUSH);
    button.setText(title);
    button.addListener(SWT.Selection, event -> closeAnd(deed));
    Label words = new Label(card, SWT.WRAP | SWT.CENTER);
    words.setText(description);
    Stream.of(button, words)
        .forEach(
            GridDataFactory.fillDefaults().grab(true, false).hint(PICTURE.x, SWT.DEFAULT)::applyTo);
    return button;
  }

  private void closeAnd(Runnable deed) {
    getShell().getDisplay().asyncExec(deed);
    close();
  }

  /** The middle of a picture, at one size. */
  private Image pictureOf(Path file) {
    return new Image(
        getShell().getDisplay(),
        (gc, width, height) -> {
          if (Files.isRegularFile(file)) {
            Image whole = new Image(gc.getDevice(), file.toString());
            Rectangle box = whole.getBounds();
            double scale = Math.min((double) box.width / width, (double) box.height / height);
            Point cut = new Point((int) (width * scale), (int) (height * scale));
            gc.setInterpolation(SWT.HIGH);
            gc.drawImage(
                whole,
                (box.width - cut.x) / 2,
                (box.height - cut.y) / 2,
                cut.x,
                cut.y,
                0,
                0,
                width,
                height);
            whole.dispose();
          }
        },
        PICTURE.x,
        PICTURE.y);
  }
}
