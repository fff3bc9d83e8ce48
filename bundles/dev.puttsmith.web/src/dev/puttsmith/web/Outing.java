package dev.puttsmith.web;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.GameData;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.runs.Effects;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Journey;
import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to one run in play. */
public final class Outing {
  private final Journey journey;
  private final Pantry pantry;

  Outing(Journey journey, Pantry pantry) {
    this.journey = journey;
    this.pantry = pantry;
  }

  /** All that the status strip and the cards show. It needs no hole. */
  @JSExport
  public JSObject state() {
    Run run = journey.run();
    List<Gear> gear = new ArrayList<>();
    journey.loadout().golfer().ifPresent(gear::add);
    journey.loadout().club().ifPresent(gear::add);
    return Json.of(
        new Tree()
            .with("run", run.name())
            .with("title", run.title())
            .with("theme", Looks.theme(run.recipe().theme()))
            .with("seed", journey.seed())
            .with("phase", journey.phase())
            .with("number", journey.number())
            .with("holes", run.holes())
            .with("bosses", run.meetings(), Run.Meeting::hole)
            .with("health", journey.health())
            .with("mostHealth", journey.mostHealth())
            .with("gear", gear, Notes::card)
            .with("held", journey.held(), held -> Notes.artifact(held.artifact(), held.lines()))
            .with("summary", journey.summary(), Notes::summary)
            .with("offers", journey.offers(), Notes::offer)
            .with("spin", journey.spun(), Notes::spin)
            .with("changes", journey.changes(), line -> line)
            .with("result", Notes.result(journey.result())));
  }

  /** The present hole, from what {@link Lobby#bake} gave for it, with the ball where it lies. */
  @JSExport
  public Green tee(JSObject baked) {
    pantry.stock(journey.number(), GameData.hole(Json.read(baked)));
    Round round = journey.round();
    return new Green(
        journey.hole(),
        journey.scene(),
        new Referee() {
          @Override
          public Round round() {
            return round;
          }

          @Override
          public ShotResult play(Stroke stroke) {
            return journey.play(stroke).result();
          }

          @Override
          public double guide() {
            return journey.effects().get(Effects.GUIDE);
          }
        });
  }

  /** The count on the hole that was teed. */
  @JSExport
  public JSObject card() {
    return Json.of(
        new Tree()
            .with("par", journey.hole().par().orElseThrow())
            .with("strokes", journey.strokes())
            .with("shotCost", journey.shotCost()));
  }

  @JSExport
  public Arena arena() {
    return new Arena(journey);
  }

  @JSExport
  public void spin(String choice) {
    journey.spin(Data.of(choice).oneOf(Offer.Choice.values()));
  }

  @JSExport
  public void next() {
    journey.next();
  }

  @JSExport
  public void abandon() {
    journey.abandon();
  }

  @JSExport
  public void acknowledgeChanges() {
    journey.acknowledgeChanges();
  }

  @JSExport
  public String[] takeNews() {
    return journey.takeNews().toArray(new String[0]);
  }

  @JSExport
  public JSObject save() {
    return Json.of(journey.save());
  }
}
