package dev.puttsmith.web;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.RunState;
import dev.puttsmith.game.runs.WheelOffer;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to one run in play. */
public final class RunApi {
  private final RunState runState;
  private final GeneratedHoleCache holeCache;

  RunApi(RunState runState, GeneratedHoleCache holeCache) {
    this.runState = runState;
    this.holeCache = holeCache;
  }

  /** All that the status strip and the cards show. It needs no hole. */
  @JSExport
  public JSObject state() {
    Run run = runState.run();
    List<Gear> gear = new ArrayList<>();
    runState.loadout().golfer().ifPresent(gear::add);
    runState.loadout().club().ifPresent(gear::add);
    return JsValueConverter.of(
        new DataBuilder()
            .with("run", run.name())
            .with("title", run.title())
            .with("theme", JsSceneEncoder.theme(run.recipe().theme()))
            .with("seed", runState.seed())
            .with("phase", runState.phase())
            .with("number", runState.number())
            .with("holes", run.holes())
            .with("bosses", run.meetings(), Run.ScheduledEncounter::hole)
            .with("health", runState.health())
            .with("mostHealth", runState.mostHealth())
            .with("gear", gear, JsRunEncoder::card)
            .with(
                "held",
                runState.held(),
                held -> JsRunEncoder.artifact(held.artifact(), held.lines()))
            .with("summary", runState.summary(), JsRunEncoder::summary)
            .with("offers", runState.offers(), JsRunEncoder::offer)
            .with("spin", runState.spun(), JsRunEncoder::spin)
            .with("changes", runState.changes(), line -> line)
            .with("result", JsRunEncoder.result(runState.result())));
  }

  /**
   * The present hole, from what {@link CareerApi#generateHole} gave for it, with the ball where it
   * lies.
   */
  @JSExport
  public HolePlayApi tee(JSObject generated) {
    holeCache.put(runState.number(), GameCodec.hole(JsValueConverter.read(generated)));
    return HolePlayApi.within(runState);
  }

  /** The count on the hole that was teed. */
  @JSExport
  public JSObject score() {
    return JsValueConverter.of(
        new DataBuilder()
            .with("par", runState.hole().par().orElseThrow())
            .with("strokes", runState.strokes())
            .with("shotCost", runState.shotCost()));
  }

  @JSExport
  public EncounterApi encounter() {
    return new EncounterApi(runState);
  }

  @JSExport
  public void spin(String choice) {
    runState.spin(DataReader.of(choice).oneOf(WheelOffer.Choice.values()));
  }

  @JSExport
  public void next() {
    runState.next();
  }

  @JSExport
  public void abandon() {
    runState.abandon();
  }

  @JSExport
  public void acknowledgeChanges() {
    runState.acknowledgeChanges();
  }

  @JSExport
  public String[] takeMessages() {
    return runState.takeMessages().toArray(new String[0]);
  }

  @JSExport
  public JSObject save() {
    return JsValueConverter.of(runState.save());
  }
}
