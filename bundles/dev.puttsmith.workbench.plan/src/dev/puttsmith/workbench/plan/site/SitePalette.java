package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.SurveyDials;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.PlanPalette;
import dev.puttsmith.workbench.plan.properties.ValuePickers;
import dev.puttsmith.workbench.plan.viewer.PaletteButton;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.FeatureIcon;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** The features and the survey's tools, beside the site. */
record SitePalette(SiteViewer viewer, UiTheme look, Font font) {
  private static final int COLUMNS = 3;
  private static final int PICTURE = 22;
  private static final int BUTTON = PICTURE + 4;

  void fill(Composite list) {
    GridLayoutFactory.fillDefaults().numColumns(COLUMNS).margins(3, 2).spacing(0, 0).applyTo(list);
    UiBinding.bind(list, () -> look.colour(UiTheme.Role.PANEL), list::setBackground);
    SiteEditContext context = viewer.context();
    tool(
        list,
        "Select\nDrag a hole or a feature, or its handles",
        look.icon("plan-select"),
        Optional.empty(),
        () -> true);
    button(
        list,
        "Site\nIts size and north, in Properties",
        look.icon("whole-site"),
        () -> false,
        () -> true,
        () -> context.revealPart("site0/"));
    button(
        list,
        "Standards\nWhat the course is held to, in Properties",
        look.icon("rule"),
        () -> false,
        () -> true,
        () -> context.revealPart("standards0/"));
    Map<String, List<FeatureKind>> groups =
        Stream.of(FeatureKind.values()).collect(Collectors.groupingBy(SitePalette::groupOf));
    for (String group : List.of("Plot", "Ground", "Building", "Garden")) {
      heading(list, group);
      for (FeatureKind kind : groups.get(group)) {
        Image picture = FeatureIcon.of(kind, PICTURE);
        list.addListener(SWT.Dispose, event -> picture.dispose());
        tool(
            list,
            kind.label() + "\n" + kind.description(),
            picture,
            Optional.of(new SitePen.Drawing(kind)),
            () -> true);
      }
    }
    heading(list, "Survey");
    BooleanSupplier surveyed =
        () -> context.written().flatMap(site -> site.site().survey()).isPresent();
    button(
        list,
        "Survey picture\nLays a PNG or JPEG under the site, to be traced",
        look.icon("picture"),
        () -> false,
        () -> true,
        () -> list.getDisplay().asyncExec(() -> choosePicture(list.getShell())));
    tool(
        list,
        "Scale the survey\nBy two points whose distance you know",
        look.icon("plan-line"),
        Optional.of(SitePen.Surveying.SCALE),
        surveyed);
    tool(
        list,
        "Move the survey\nFrom a point of it to where that belongs",
        look.icon("plan-snap"),
        Optional.of(SitePen.Surveying.MOVE),
        surveyed);
  }

  /** Empty if the user cancels. */
  static OptionalDouble askDistance(Shell shell, double measured, MeasureSystem units) {
    Function<String, Optional<Double>> read =
        typed ->
            PropertyText.numberOf(typed, Dial.Kind.LENGTH, units.metres())
                .map(number -> number * units.metres())
                .filter(metres -> metres > 0);
    InputDialog dialog =
        new InputDialog(
            shell,
            "Scale the Survey",
            "How far apart are the two points really?",
            units.text(measured),
            typed ->
                read.apply(typed).isPresent() ? null : "Give a length, such as 12.5 m or 41 ft");
    return dialog.open() == Window.OK
        ? OptionalDouble.of(read.apply(dialog.getValue()).orElseThrow())
        : OptionalDouble.empty();
  }

  private void choosePicture(Shell shell) {
    SiteEditContext context = viewer.context();
    Path folder = context.source().orElseThrow().snapshot().file().getParent();
    ValuePickers.file(shell, folder, List.of(".png", ".jpg", ".jpeg"))
        .map(name -> folder.resolve(name).normalize())
        .ifPresent(
            file ->
                context
                    .written()
                    .ifPresent(
                        site -> {
                          Survey survey =
                              new Survey(
                                  file.toString(),
                                  new Point(0, 0),
                                  Dials.NONE.with(
                                      SurveyDials.WIDTH, site.site().dials().get(SiteDials.WIDTH)));
                          viewer.execute(
                              context.commandFor(
                                  new SiteDraft("Add survey", site.with(survey), "")));
                          viewer.pen().takeUp(Optional.of(SitePen.Surveying.SCALE));
                        }));
  }

  private static String groupOf(FeatureKind kind) {
    return switch (kind) {
      case BOUNDARY, SPOT -> "Plot";
      case GULLY, RAVINE, HILL, POND, STREAM, WATERFALL -> "Ground";
      case TERRACE, WALL, PATH, STEPS, FENCE, ARCH, LIGHT, SIGN, SEAT -> "Building";
      case BED, HEDGE, TREE, ROCK -> "Garden";
    };
  }

  private void heading(Composite list, String name) {
    GridDataFactory.fillDefaults()
        .span(COLUMNS, 1)
        .hint(1, FigureUtilities.getFontMetrics(font).getHeight() + 2)
        .applyTo(PlanPalette.caption(list, name, font, look));
  }

  private void tool(
      Composite list,
      String tip,
      Image picture,
      Optional<SitePen.Tool> tool,
      BooleanSupplier enabled) {
    button(
        list,
        tip,
        picture,
        () -> viewer.pen().tool().equals(tool),
        enabled,
        () -> viewer.pen().takeUp(tool));
  }

  private void button(
      Composite list,
      String tip,
      Image picture,
      BooleanSupplier on,
      BooleanSupplier enabled,
      Runnable deed) {
    GridDataFactory.swtDefaults()
        .hint(BUTTON, BUTTON)
        .applyTo(
            new PaletteButton(
                    list,
                    viewer,
                    look,
                    tip,
                    () ->
                        new PaletteButton.Appearance(
                            picture,
                            "",
                            on.getAsBoolean(),
                            viewer.context().editable() && enabled.getAsBoolean()),
                    deed)
                .control());
  }
}
