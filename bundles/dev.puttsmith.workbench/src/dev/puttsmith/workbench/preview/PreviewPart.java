package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Milestones;
import dev.puttsmith.workbench.session.ParChecks;
import dev.puttsmith.workbench.session.Replays;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.ShownHole;
import dev.puttsmith.workbench.session.Watch;
import dev.puttsmith.workbench.session.Workspace;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.services.EContextService;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The Preview part: it ties the picture and its controls to the session. */
public final class PreviewPart implements PlayActions {
  private static final double ZOOM_STEP = 1.25;

  /** The last hole may stand in for the next for so many milliseconds. */
  private static final int PATIENCE = 400;

  @Inject private Selection selection;
  @Inject private Workspace workspace;
  @Inject private ParChecks parChecks;
  @Inject private Replays replays;
  @Inject private Guests guests;
  @Inject private Look look;
  @Inject private EPartService parts;
  @Inject private MPart part;

  private final Preview preview = new Preview();
  private final ExecutorService builder = Executors.newSingleThreadExecutor(PreviewPart::daemon);
  private final StackLayout stack = new StackLayout();
  private final Runnable excuse = this::excuseTheWait;
  private Optional<Screen> screen = Optional.empty();
  private Optional<Programme.Item> item = Optional.empty();
  private Programme programme;
  private Composite pages;
  private Composite game;
  private Label message;
  private Stagehand stagehand;
  private Transport transport;
  private Tuning tuning;
  private PlayHandlers handlers;

  @PostConstruct
  void create(Composite parent, MWindow window, EContextService keys) {
    keys.activateContext("context.preview");
    programme = new Programme(selection, parChecks, guests);
    pages = new Composite(parent, SWT.NONE);
    pages.setLayout(stack);
    Composite notice = new Composite(pages, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(24, 24).applyTo(notice);
    message = new Label(notice, SWT.WRAP | SWT.CENTER);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, true).applyTo(message);

    game = new Composite(pages, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(game);
    stagehand = new Stagehand(builder, parent.getDisplay(), this::staged);
    createScreen();
    tuning = new Tuning(game, this::tune);
    transport = new Transport(game, preview, look, this, this::changed);
    handlers = new PlayHandlers(window, this);

    // Any later, these would send away a guest that the next key has invited meanwhile.
    Watch.atOnce(pages, selection.hole(), shown -> programme.notice(shown.map(ShownHole::id)));
    Watch.atOnce(pages, workspace.root(), root -> guests.dismiss());
    Watch.on(pages, programme::item, this::follow);
    Watch.on(
        pages, () -> programme.editable().map(source -> source.hole().physics()), tuning::show);
    Watch.on(pages, programme::standing, this::know);
    Watch.on(pages, programme::hasSite, any -> changed());
    replays.showOn(this::replay);
  }

  @Focus
  void focus() {
    if (!screen.map(shown -> shown.control().setFocus()).orElse(false)) {
      // Even with nothing to play yet, the keys must not go on to the part that had them.
      pages.forceFocus();
    }
  }

  @PreDestroy
  void destroy() {
    replays.showOn(replay -> {});
    handlers.dispose();
    stagehand.cancel();
    builder.shutdown();
  }

  /** Takes the keyboard and shows the aim. */
  void addressBall() {
    programme.showSite(false);
    catchUp();
    focus();
    preview.hands().showAim();
    preview.viewport().introduce();
    screen.ifPresent(Screen::wake);
  }

  @Override
  public boolean can(PlayCommand command) {
    // The sliders can be put away even when there is nothing to tune.
    return screen.isPresent()
        && switch (command) {
          case WHOLE_SITE -> programme.hasSite();
          case TUNE -> command.appliesTo(preview) && !programme.showsSite() || isOn(command);
          default -> command.appliesTo(preview);
        };
  }

  @Override
  public boolean isOn(PlayCommand command) {
    return command == PlayCommand.PAUSE && preview.clock().paused()
        || command == PlayCommand.SLOW_MOTION && preview.clock().slow()
        || command == PlayCommand.PLACE_BALL && preview.hands().placing()
        || command == PlayCommand.WHOLE_SITE && programme.showsSite()
        || command == PlayCommand.TUNE && tuning.open();
  }

  @Override
  public void run(PlayCommand command) {
    catchUp();
    if (!can(command)) {
      return;
    }
    parts.activate(part);
    focus();
    boolean on = !isOn(command);
    Hands hands = preview.hands();
    Runnable action =
        switch (command) {
          case RETRY -> hands::retry;
          case TAKE_BACK -> hands::takeBack;
          case PLACE_BALL -> on ? hands::startPlacing : hands::rest;
          case PAUSE -> () -> preview.clock().pause(on);
          case SLOW_MOTION -> () -> preview.clock().slow(on);
          case TUNE -> () -> tuning.open(on);
          case SAVE_SOLUTION -> this::saveSolution;
          case PLAY_SOLUTION -> preview::replaySolution;
          case NEXT_OPENING -> programme::nextOpening;
          case LEAVE -> guests::dismiss;
          case FOLLOW -> preview.viewport()::chase;
          case WHOLE_SITE -> () -> programme.showSite(on);
          case FIT -> preview.viewport()::fit;
          case ZOOM_IN -> () -> hands.zoom(ZOOM_STEP);
          case ZOOM_OUT -> () -> hands.zoom(1 / ZOOM_STEP);
          case SAVE_PICTURE -> this::savePicture;
        };
    action.run();
    screen.ifPresent(Screen::wake);
  }

  private void createScreen() {
    try {
      Screen created = new Screen(game, preview, () -> transport.refresh(), this::giveUp);
      GridDataFactory.fillDefaults().grab(true, true).applyTo(created.control());
      new Gestures(preview, created, this::catchUp, this);
      screen = Optional.of(created);
    } catch (SWTException | SWTError e) {
      giveUp("This display offers no OpenGL.");
    } catch (LinkageError e) {
      giveUp("The system's OpenGL library could not be loaded.");
    }
  }

  private void giveUp(String reason) {
    ILog.of(PreviewPart.class).warn("No preview. " + reason);
    screen = Optional.empty();
    stagehand.cancel();
    say(
        "The preview needs OpenGL 2.1 with framebuffer objects.\n\n"
            + reason
            + "\n\nEverything else in the workbench works without it.");
  }

  private void follow(Programme.Item next) {
    if (screen.isEmpty() || item.filter(next::equals).isPresent()) {
      return;
    }
    item = Optional.of(next);
    if (next.bill() instanceof Bill.Feature feature) {
      stagehand.order(feature.id(), feature.hole(), feature.playable());
    } else if (next.bill() instanceof Bill.Panorama panorama) {
      stagehand.order(panorama.id(), panorama.course());
    } else {
      stagehand.clear();
    }
    if (stagehand.isChangingHoles()) {
      pages.getDisplay().timerExec(PATIENCE, excuse);
    }
  }

  private void excuseTheWait() {
    if (stagehand.isChangingHoles()) {
      say(programme.showsSite() ? "Building the site…" : "Building the hole…");
    }
  }

  /** A command is meant for the hole as it is now, which the watches may not have reached yet. */
  private void catchUp() {
    follow(programme.item());
    know(programme.standing());
    stagehand.finish();
  }

  private void staged(Optional<Stage> stage) {
    preview.show(stage, item.get().guest());
    Milestones.reach("preview staged");
    if (item.get().bill() instanceof Bill.Excuse none) {
      say(none.words());
    } else {
      turnTo(game);
    }
    changed();
  }

  private void know(Standing standing) {
    if (!standing.equals(preview.standing())) {
      preview.know(standing);
      changed();
    }
  }

  private void replay(Replays.Replay replay) {
    programme.showSite(false);
    guests.dismiss();
    catchUp();
    parts.bringToTop(part);
    preview.replay(replay);
    changed();
  }

  private void tune(Constant constant, double value) {
    programme.editable().ifPresent(source -> workspace.apply(source.setConstant(constant, value)));
  }

  private void saveSolution() {
    List<Stroke> strokes = preview.play().flatMap(Play::solution).get();
    boolean saved =
        programme
            .editable()
            .map(source -> source.editTo("Save solution", source.hole().withSolution(strokes)))
            .map(workspace::apply)
            .orElse(false);
    preview.tell(saved ? "The solution is in the text" : "The text is changing. Try again.");
  }

  private void savePicture() {
    String name = preview.stage().get().hole().name();
    PictureFile.save(pages.getShell(), screen.get().picture(), workspace.root().getValue(), name)
        .ifPresent(file -> preview.tell("Saved " + file.getFileName()));
  }

  private void changed() {
    screen.ifPresent(Screen::redraw);
  }

  private void say(String words) {
    message.setText(words.replace("&", "&&"));
    message.getParent().layout();
    turnTo(message.getParent());
  }

  private void turnTo(Composite page) {
    if (stack.topControl != page) {
      stack.topControl = page;
      pages.layout();
      if (page == game && parts.getActivePart() == part) {
        focus();
      }
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "Preview builder");
    thread.setDaemon(true);
    return thread;
  }
}
