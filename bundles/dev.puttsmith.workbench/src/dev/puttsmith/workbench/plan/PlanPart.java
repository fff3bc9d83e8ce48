package dev.puttsmith.workbench.plan;

import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Findings;
import dev.puttsmith.workbench.plan.board.Sheet;
import dev.puttsmith.workbench.plan.view.Ruler;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Neighbours;
import dev.puttsmith.workbench.session.Overlays;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.Watch;
import dev.puttsmith.workbench.session.Workspace;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;

/** The hole from above, to be painted on. */
public final class PlanPart {
  @Inject private Selection selection;
  @Inject private Workspace workspace;
  @Inject private ParChecks checks;
  @Inject private Overlays overlays;
  @Inject private Neighbours neighbours;
  @Inject private Look look;
  private Board board;

  @PostConstruct
  void create(Composite parent, IEclipseContext context) {
    Font small = Ruler.smallFont(parent);
    Sheet sheet = new Sheet(selection, workspace);
    Findings findings = new Findings(sheet, checks, overlays);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    Composite tools = panel(parent, GridDataFactory.fillDefaults().span(2, 1).hint(1, SWT.DEFAULT));
    Composite tiles = panel(parent, GridDataFactory.fillDefaults());
    Composite middle = panel(parent, GridDataFactory.fillDefaults().grab(true, true));
    Composite status = panel(parent, GridDataFactory.fillDefaults().span(2, 1));

    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(middle);
    Ruler columns = new Ruler(middle, true, small, look);
    Ruler rows = new Ruler(middle, false, small, look);
    board = new Board(middle, small, sheet, findings, neighbours, look);
    GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(board.control());
    Watch.on(middle, () -> look.colour(Look.Role.PAPER), board.control()::setBackground);
    columns.measure(board.lens(), sheet::map, board.hand()::cell);
    rows.measure(board.lens(), sheet::map, board.hand()::cell);
    new ProfileStrip(middle, board, small, look);

    Actions actions = new Actions(board, overlays);
    Commands commands = new Commands(context, parent);
    commands.serve(actions.all());
    commands.serveWhileActive(new Clippings(board).actions());
    new ToolStrip(board, look).fill(tools, actions, commands);
    new Tray(tiles, board, look, small);
    new StatusLine(status, board, small, look);
  }

  @Focus
  void focus() {
    board.control().setFocus();
  }

  private Composite panel(Composite parent, GridDataFactory place) {
    Composite panel = new Composite(parent, SWT.NONE);
    place.applyTo(panel);
    Watch.on(panel, () -> look.colour(Look.Role.PANEL), panel::setBackground);
    return panel;
  }
}
