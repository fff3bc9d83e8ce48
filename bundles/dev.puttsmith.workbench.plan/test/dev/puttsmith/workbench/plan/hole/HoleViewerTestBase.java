package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.viewer.ViewerTestBase;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import org.eclipse.swt.widgets.Composite;

/** A plan on a hole of a file. */
abstract class HoleViewerTestBase extends ViewerTestBase<HoleViewer> {
  static final String ROOM = "......... ".repeat(9);

  PlanEditContext context;

  @Override
  protected HoleViewer createViewer(Composite parent, UiTheme look) {
    context = new PlanEditContext(bench.selection, bench.workspace);
    return new HoleViewer(parent, parent.getFont(), look, context, grid -> List.of());
  }

  static String hole(String rows, String... clauses) {
    return "hole Sketch {\n  map {\n"
        + rows.strip().replace(' ', '\n').indent(4)
        + "  }\n"
        + String.join("\n", clauses).indent(2)
        + "}\n";
  }

  void open(String text) {
    write("holes.golf", text);
    bench.selection.reveal(document.file(), new Span(0, 0));
    settle();
  }

  void take(DeviceStamp stamp) {
    context.updatePalette(palette -> palette.with(stamp));
  }
}
