package dev.puttsmith.workbench.preview;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.workbench.core.ParChecks;
import dev.puttsmith.workbench.core.ProfilingMilestones;
import dev.puttsmith.workbench.core.ReplayRequests;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.core.preview.TransientPreviewManager;
import dev.puttsmith.workbench.widgets.PlayablePart;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.runtime.ILog;
import org.eclipse.e4.core.services.events.IEventBroker;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.services.EContextService;
import org.eclipse.e4.ui.workbench.UIEvents;
import org.eclipse.e4.ui.workbench.modeling.EPartService;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.osgi.service.event.Event;
import org.osgi.service.event.EventHandler;

/** The Preview part: it ties the picture and its controls to the workspace. */
public final class PreviewPart implements PlayActions, PlayablePart {
  private static final double ZOOM_STEP = 1.25;

  /** For how long the last hole stays on show while the next is built. */
  private static final int WAIT_MESSAGE_MILLIS = 400;

  @Inject private WorkbenchSelection selection;
  @Inject private Workspace workspace;
  @Inject private ParChecks parChecks;
  @Inject private ReplayRequests replays;
  @Inject private TransientPreviewManager transientPreviews;
  @Inject private UiTheme look;
  @Inject private EPartService parts;
  @Inject private MPart part;
  @Inject private IEventBroker events;

  private final PreviewState preview = new PreviewState();

  private final StackLayout stack = new StackLayout();
  private final Runnable waitMessage = this::showWaitMessage;
  private final EventHandler moving = this::leaveParent;
  private Optional<PreviewCanvas> canvas = Optional.empty();
  private Optional<PreviewContentSelector.Item> item = Optional.empty();
  private PreviewContentSelector contentSelector;
  private Composite pages;
  private Composite game;
  private Label message;
  private PreviewSceneBuilder sceneBuilder;
  private PlaybackBar playbackBar;
  private TuningPanel tuning;
  private PlayHandlers handlers;

  @PostConstruct
  void create(Composite parent, MApplication application, EContextService keys) {
    keys.activateContext("context.preview");
    contentSelector = new PreviewContentSelector(selection, parChecks, transientPreviews);
    pages = new Composite(parent, SWT.NONE);
    pages.setLayout(stack);
    Composite notice = new Composite(pages, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(24, 24).applyTo(notice);
    message = new Label(notice, SWT.WRAP | SWT.CENTER);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, true).applyTo(message);

    game = new Composite(pages, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(game);
    sceneBuilder = new PreviewSceneBuilder(Realm.getDefault(), this::sceneBuilt);
    createCanvas();
    tuning = new TuningPanel(game, this::tune);
    playbackBar = new PlaybackBar(game, preview, look, this, this::changed);
    handlers = new PlayHandlers(application.getChildren().get(0), this);
    events.subscribe(UIEvents.ElementContainer.TOPIC_CHILDREN, moving);

    // Any later, these would dismiss a transient preview that the next key has opened meanwhile.
    UiBinding.bindImmediately(
        pages,
        selection.hole(),
        shown -> contentSelector.shownHoleChanged(shown.map(ShownHole::id)));
    UiBinding.bindImmediately(pages, workspace.root(), root -> transientPreviews.dismiss());
    UiBinding.bind(pages, contentSelector::item, this::follow);
    UiBinding.bindDistinct(
        pages, () -> contentSelector.editable().map(shown -> shown.hole().physics()), tuning::show);
    UiBinding.bindDistinct(pages, contentSelector::holeStatus, this::setHoleStatus);
    UiBinding.bindDistinct(pages, contentSelector::hasSite, any -> changed());
    replays.showOn(this::replay);
  }

  @Focus
  void focus() {
    if (!canvas.map(shown -> shown.control().setFocus()).orElse(false)) {
      // Even with nothing to play yet, the keys must not go on to the part that had them.
      pages.forceFocus();
    }
  }

  @PreDestroy
  void destroy() {
    replays.showOn(replay -> {});
    handlers.dispose();
    events.unsubscribe(moving);
    sceneBuilder.cancel();
  }

  @Override
  public void addressBall() {
    contentSelector.showSite(false);
    catchUp();
    focus();
    preview.shotInput().showAim();
    preview.viewport().beginIntroFlight();
    canvas.ifPresent(PreviewCanvas::wake);
  }

  @Override
  public boolean can(PlayCommand command) {
    // The sliders can be put away even when there is nothing to tune.
    return canvas.isPresent()
        && switch (command) {
          case WHOLE_SITE -> contentSelector.hasSite();
          case TUNE -> command.appliesTo(preview) && !contentSelector.showsSite() || isOn(command);
          default -> command.appliesTo(preview);
        };
  }

  @Override
  public boolean isOn(PlayCommand command) {
    return command == PlayCommand.PAUSE && preview.clock().paused()
        || command == PlayCommand.SLOW_MOTION && preview.clock().slow()
        || command == PlayCommand.PLACE_BALL && preview.shotInput().placing()
        || command == PlayCommand.WHOLE_SITE && contentSelector.showsSite()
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
    ShotInputController shotInput = preview.shotInput();
    Runnable action =
        switch (command) {
          case RETRY -> shotInput::retry;
          case TAKE_BACK -> shotInput::takeBack;
          case PLACE_BALL -> on ? shotInput::startPlacing : shotInput::cancel;
          case PAUSE -> () -> preview.clock().pause(on);
          case SLOW_MOTION -> () -> preview.clock().slow(on);
          case TUNE -> () -> tuning.open(on);
          case SAVE_SOLUTION -> this::saveSolution;
          case PLAY_SOLUTION -> preview::replaySolution;
          case NEXT_OPENING -> contentSelector::nextOpening;
          case LEAVE -> transientPreviews::dismiss;
          case FOLLOW -> preview.viewport()::flyToBall;
          case WHOLE_SITE -> () -> contentSelector.showSite(on);
          case FIT -> preview.viewport()::fit;
          case ZOOM_IN -> () -> shotInput.zoom(ZOOM_STEP);
          case ZOOM_OUT -> () -> shotInput.zoom(1 / ZOOM_STEP);
          case SAVE_PICTURE -> this::savePicture;
        };
    action.run();
    canvas.ifPresent(PreviewCanvas::wake);
  }

  private void createCanvas() {
    try {
      Composite holder = new Composite(game, SWT.NONE);
      holder.setLayout(new FillLayout());
      holder.moveAbove(null);
      GridDataFactory.fillDefaults().grab(true, true).applyTo(holder);
      PreviewCanvas created =
          new PreviewCanvas(holder, preview, () -> playbackBar.refresh(), this::giveUp);
      new PreviewInputListener(preview, created, this::catchUp, this);
      canvas = Optional.of(created);
    } catch (SWTException | SWTError e) {
      giveUp("This display offers no OpenGL.");
    } catch (LinkageError e) {
      giveUp("The system's OpenGL library could not be loaded.");
    }
  }

  /**
   * An OpenGL canvas does not survive a move to another parent, so it goes first and is then made
   * anew.
   */
  private void leaveParent(Event change) {
    List<MUIElement> holders =
        Stream.<MUIElement>iterate(part, Objects::nonNull, MUIElement::getParent).toList();
    if (canvas.isPresent()
        && UIEvents.isREMOVE(change)
        && holders.stream()
            .anyMatch(holder -> UIEvents.contains(change, UIEvents.EventTags.OLD_VALUE, holder))) {
      canvas.get().control().getParent().dispose();
      canvas = Optional.empty();
      pages
          .getDisplay()
          .asyncExec(
              () -> {
                if (!pages.isDisposed()) {
                  createCanvas();
                  game.layout(true, true);
                  follow(contentSelector.item());
                  if (parts.getActivePart() == part) {
                    focus();
                  }
                }
              });
    }
  }

  private void giveUp(String reason) {
    ILog.of(PreviewPart.class).warn("No preview. " + reason);
    canvas = Optional.empty();
    sceneBuilder.cancel();
    say(
        "The preview needs OpenGL 2.1 with framebuffer objects.\n\n"
            + reason
            + "\n\nEverything else in the workbench works without it.");
  }

  private void follow(PreviewContentSelector.Item next) {
    if (canvas.isEmpty() || item.filter(next::equals).isPresent()) {
      return;
    }
    item = Optional.of(next);
    if (next.content() instanceof PreviewContent.SingleHole single) {
      sceneBuilder.request(single.id(), single.hole(), single.playable());
    } else if (next.content() instanceof PreviewContent.WholeSite site) {
      sceneBuilder.request(site.id(), site.course());
    } else {
      sceneBuilder.clear();
    }
    if (sceneBuilder.isChangingHoles()) {
      pages.getDisplay().timerExec(WAIT_MESSAGE_MILLIS, waitMessage);
    }
  }

  private void showWaitMessage() {
    if (sceneBuilder.isChangingHoles()) {
      say(contentSelector.showsSite() ? "Building the site…" : "Building the hole…");
    }
  }

  /** A command is meant for the hole as it is now, which the bindings may not have reached yet. */
  private void catchUp() {
    follow(contentSelector.item());
    setHoleStatus(contentSelector.holeStatus());
    sceneBuilder.awaitPending();
  }

  private void sceneBuilt(Optional<PreviewScene> scene) {
    preview.show(scene, item.get().transientPreview());
    ProfilingMilestones.mark("preview staged");
    if (item.get().content() instanceof PreviewContent.Placeholder none) {
      say(none.words());
    } else {
      turnTo(game);
    }
    changed();
  }

  private void setHoleStatus(PreviewHoleStatus holeStatus) {
    if (!holeStatus.equals(preview.holeStatus())) {
      preview.setHoleStatus(holeStatus);
      changed();
    }
  }

  private void replay(ReplayRequests.Replay replay) {
    contentSelector.showSite(false);
    transientPreviews.dismiss();
    catchUp();
    parts.bringToTop(part);
    preview.replay(replay);
    changed();
  }

  /** The edit needs the spans of the present text, which may still be being parsed. */
  private void tune(PhysicsConstant constant, double value) {
    contentSelector
        .editable()
        .map(ShownHole::id)
        .ifPresent(
            id ->
                workspace.whenParsed(
                    id.file(),
                    snapshot ->
                        snapshot.holes().stream()
                            .filter(source -> source.hole().name().equals(id.name()))
                            .findFirst()
                            .filter(HoleSource::playable)
                            .ifPresent(
                                source -> workspace.apply(source.setConstant(constant, value)))));
  }

  private void saveSolution() {
    List<Stroke> strokes = preview.play().flatMap(WatchedRound::solution).get();
    boolean saved =
        contentSelector
            .editable()
            .map(
                shown -> workspace.edit(shown, "Save solution", shown.hole().withSolution(strokes)))
            .orElse(false);
    preview.showNotice(saved ? "The solution is in the text" : "The text is changing. Try again.");
  }

  private void savePicture() {
    String name = preview.previewScene().get().hole().name();
    ScreenshotSaver.save(
            pages.getShell(), canvas.get().screenshot(), workspace.root().getValue(), name)
        .ifPresent(file -> preview.showNotice("Saved " + file.getFileName()));
  }

  private void changed() {
    canvas.ifPresent(PreviewCanvas::redraw);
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
}
