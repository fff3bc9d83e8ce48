package dev.puttsmith.web;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.FinishedRunSummary;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.HoleSummary;
import dev.puttsmith.game.runs.SummaryRow;
import dev.puttsmith.game.runs.WheelOffer;
import dev.puttsmith.game.runs.WheelSpin;
import java.util.ArrayList;
import java.util.List;

/**
 * Encodes what a player reads of a run as trees for the page. The texts come from the game bundle.
 */
final class JsRunEncoder {
  private JsRunEncoder() {}

  static DataBuilder card(String name, String title, String description, List<String> lines) {
    return new DataBuilder()
        .with("name", name)
        .with("title", title)
        .with("description", description)
        .with("lines", lines, line -> line);
  }

  static DataBuilder card(Gear gear) {
    return card(gear.name(), gear.title(), gear.description(), gear.lines());
  }

  static DataBuilder artifact(Artifact artifact, List<String> lines) {
    return card(artifact.name(), artifact.title(), artifact.description(), lines)
        .with("bad", artifact.bad())
        .with("effects", List.copyOf(artifact.dials().stated().keySet()), keyword -> keyword)
        .with("picture", artifact.art().filter(art -> art.kind() == Art.Kind.PICTURE), Art::file);
  }

  static DataBuilder figure(SummaryRow row) {
    return new DataBuilder().with("label", row.label()).with("value", row.value());
  }

  static DataBuilder summary(HoleSummary summary) {
    return new DataBuilder()
        .with("headline", summary.headline())
        .with("figures", summary.figures(), JsRunEncoder::figure)
        .with("sentence", summary.sentence());
  }

  static DataBuilder offer(WheelOffer offer) {
    List<Artifact> things = new ArrayList<>(offer.good().things());
    offer.bad().things().stream().filter(thing -> !things.contains(thing)).forEach(things::add);
    return new DataBuilder()
        .with("choice", offer.choice())
        .with("label", offer.choice().label())
        .with("good", offer.goodLine())
        .with("bad", offer.badLine())
        .with("things", things, thing -> artifact(thing, thing.lines()))
        .with(
            "slices",
            offer.slices(),
            slice ->
                new DataBuilder()
                    .with("from", slice.from())
                    .with("to", slice.to())
                    .with("good", slice.good()));
  }

  static DataBuilder spin(WheelSpin spin) {
    return new DataBuilder()
        .with("offer", offer(spin.offer()))
        .with("landing", spin.landing())
        .with("good", spin.good())
        .with("sentence", spin.sentence())
        .with("things", spin.payout().things(), thing -> artifact(thing, thing.lines()));
  }

  static DataBuilder result(FinishedRunSummary result) {
    return new DataBuilder()
        .with("won", result.won())
        .with("headline", result.headline())
        .with("sentence", result.sentence())
        .with("figures", result.figures(), JsRunEncoder::figure)
        .with("rewards", result.rewards(), line -> line);
  }
}
