package dev.puttsmith.workbench.analysis.par;

import static org.eclipse.jface.layout.GridDataFactory.fillDefaults;
import static org.eclipse.jface.layout.GridDataFactory.swtDefaults;

import dev.puttsmith.workbench.core.ShownOverlays;
import dev.puttsmith.workbench.widgets.ParCheckButton;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import jakarta.annotation.PostConstruct;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** Explains the shown hole's par: how each player fares, and whether the par in the file fits. */
public final class ParPart {
  private static final int LONGEST_TITLE = 28;

  @Inject private ParActions actions;
  @Inject private SuggestionRunner runner;
  @Inject private ShownOverlays overlays;
  @Inject private UiTheme look;

  private Composite page;
  private final StackLayout pages = new StackLayout();
  private Composite figures;
  private SuggestionsPanel suggestions;
  private SuggestButton suggest;
  private Label verdict;
  private Button fix;
  private ParCheckButton check;
  private PlayerCardsPanel cards;
  private OverlaySwitches switches;

  @PostConstruct
  void create(Composite parent) {
    page = new Composite(parent, SWT.NONE);
    page.setBackgroundMode(SWT.INHERIT_FORCE);
    GridLayoutFactory.fillDefaults().extendedMargins(8, 4, 1, 4).spacing(8, 2).applyTo(page);
    createHeading();
    Composite body = new Composite(page, SWT.NONE);
    body.setLayout(pages);
    fillDefaults().grab(true, true).hint(0, 0).applyTo(body);
    suggestions = new SuggestionsPanel(body, runner, look);
    figures = new Composite(body, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 0).applyTo(figures);
    cards = new PlayerCardsPanel(figures, look);
    fillDefaults().grab(true, true).hint(0, 0).applyTo(cards.control());
    switches = new OverlaySwitches(figures, actions, overlays, look);
    fillDefaults().applyTo(switches.control());
    UiBinding.bind(
        page,
        () -> Map.entry(look.dark().getValue(), actions.presentation()),
        state -> show(state.getValue()));
    UiBinding.bind(
        page,
        runner::search,
        search -> {
          Control front = search.isPresent() ? suggestions.control() : figures;
          suggestions.show(search);
          if (front != pages.topControl) {
            pages.topControl = front;
            body.layout();
            search.ifPresent(any -> suggestions.focus());
          }
        });
  }

  @Focus
  void focus() {
    if (pages.topControl == figures) {
      switches.control().setFocus();
    } else {
      suggestions.focus();
    }
  }

  private void createHeading() {
    Composite heading = new Composite(page, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).spacing(4, 0).applyTo(heading);
    fillDefaults().hint(0, SWT.DEFAULT).applyTo(heading);
    verdict = new Label(heading, SWT.NONE);
    swtDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(verdict);
    fix = new Button(heading, SWT.PUSH);
    swtDefaults().applyTo(fix);
    fix.setImage(look.icon("use-par"));
    fix.setToolTipText("Write the suggested par into the hole (F8)");
    fix.addListener(SWT.Selection, event -> actions.useSuggestedPar());
    suggest = new SuggestButton(heading, runner, look);
    check = new ParCheckButton(heading, look, "Full check", actions::checkHole, actions::cancel);
  }

  private void show(Optional<ParPresentation> reading) {
    page.setBackground(look.colour(Role.PAPER));
    verdict.setText(reading.map(ParPart::heading).orElse(""));
    verdict.setForeground(look.colour(Role.INK));
    fix.setForeground(look.colour(Role.INK));
    OptionalInt par = actions.fix();
    fix.setVisible(par.isPresent());
    ((GridData) fix.getLayoutData()).exclude = par.isEmpty();
    suggest.show(reading);
    verdict.setToolTipText(verdict.getText());
    par.ifPresent(suggested -> fix.setText("Set par to " + suggested));
    cards.show(reading);
    switches.show(reading);
    check.show(
        reading.map(ParPresentation::status).orElse(""),
        reading.filter(ParPresentation::checkingInFull).stream()
            .mapToDouble(each -> each.state().progress())
            .findFirst(),
        reading.filter(ParPresentation::canCheckInFull).isPresent());
  }

  private static String heading(ParPresentation reading) {
    String title = reading.hole().title().replaceAll("\\s+", " ");
    if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
      title = title.substring(0, title.offsetByCodePoints(0, LONGEST_TITLE - 1)) + "…";
    }
    return LegacyActionTools.escapeMnemonics(title) + ": " + reading.verdict();
  }
}
