package dev.puttsmith.workbench.window;

import dev.puttsmith.workbench.window.PaneLayout.Pane;
import java.util.List;

/** The layouts for a kind of work. That for writing is the one in the application model. */
final class TaskLayouts {
  private static final String[] DIAGRAMS = {"part.plan", "part.course", "part.site", "part.seeds"};
  private static final String[] REPORTS = {
    "part.problems",
    "part.par",
    "part.aces",
    "part.difficulty",
    "part.balance",
    "part.library",
    "part.search"
  };

  /** A large plan, with the preview and Properties beside it. */
  static final PaneLayout PAINTING =
      new PaneLayout(
          Pane.row(
              10000,
              Pane.column(
                  1500,
                  Pane.stack("stack.project", 6200, "part.project", "part.outline"),
                  Pane.stack(PaneLayout.TEXT, 3800)),
              Pane.column(
                  5800,
                  Pane.stack("stack.plan", 7900, DIAGRAMS),
                  Pane.stack("stack.problems", 2100, REPORTS)),
              Pane.column(
                  2700,
                  Pane.stack("stack.preview", 4600, "part.preview"),
                  Pane.stack("stack.properties", 5400, "part.properties"))),
          List.of());

  /** A large preview, over the par report. */
  static final PaneLayout PLAYING =
      new PaneLayout(
          Pane.row(
              10000,
              Pane.column(
                  3000,
                  Pane.stack("stack.plan", 6500, DIAGRAMS),
                  Pane.row(
                      3500,
                      Pane.stack(
                          "stack.project", 5500, "part.project", "part.outline", "part.properties"),
                      Pane.stack(PaneLayout.TEXT, 4500))),
              Pane.column(
                  7000,
                  Pane.stack("stack.preview", 7400, "part.preview"),
                  new Pane(
                      "stack.problems", 2600, false, List.of(), List.of(REPORTS), "part.par"))),
          List.of());

  private TaskLayouts() {}
}
