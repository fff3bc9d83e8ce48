package dev.puttsmith.web;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Figure;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.game.runs.Result;
import dev.puttsmith.game.runs.Spin;
import dev.puttsmith.game.runs.Summary;
import java.util.ArrayList;
import java.util.List;

/** Encodes what a player reads of a run as trees for the page. The texts come from the game bundle. */
final class Notes {
  private Notes() {}

  static Tree card(String name, String title, String description, List<String> lines) {
    return new Tree()
        .with("name", name)
        .with("title", title)
        .with("description", description)
        .with("lines", lines, line -> line);
  }

  static Tree card(Gear gear) {
    return card(gear.name(), gear.title(), gear.description(), gear.lines());
  }

  static Tree artifact(Artifact artifact, List<String> lines) {
    return card(artifact.name(), artifact.title(), artifact.description(), lines)
        .with("bad", artifact.bad())
        .with("effects", List.copyOf(artifact.dials().stated().keySet()), keyword -> keyword)
        .with("picture", artifact.art().filter(art -> art.kind() == Art.Kind.PICTURE), Art::file);
  }

  static Tree figure(Figure figure) {
    return new Tree().with("label", figure.label()).with("value", figure.value());
  }

  static Tree summary(Summary summary) {
    return new Tree()
        .with("headline", summary.headline())
        .with("figures", summary.figures(), Notes::figure)
        .with("sentence", summary.sentence());
  }

  static Tree offer(Offer offer) {
    List<Artifact> stakes = new ArrayList<>(offer.good().things());
    offer.bad().things().stream().filter(thing -> !stakes.contains(thing)).forEach(stakes::add);
    return new Tree()
        .with("choice", offer.choice())
        .with("label", offer.choice().label())
        .with("good", offer.goodLine())
        .with("bad", offer.badLine())
        .with("things", stakes, thing -> artifact(thing, thing.lines()))
        .with(
            "slices",
            offer.slices(),
            slice ->
                new Tree()
                    .with("from", slice.from())
                    .with("to", slice.to())
                    .with("good", slice.good()));
  }

  static Tree spin(Spin spin) {
    return new Tree()
        .with("offer", offer(spin.offer()))
        .with("landing", spin.landing())
        .with("good", spin.good())
        .with("sentence", spin.sentence())
        .with("things", spin.payout().things(), thing -> artifact(thing, thing.lines()));
  }

  static Tree result(Result result) {
    return new Tree()
        .with("won", result.won())
        .with("headline", result.headline())
        .with("sentence", result.sentence())
        .with("figures", result.figures(), Notes::figure)
        .with("rewards", result.rewards(), line -> line);
  }
}
