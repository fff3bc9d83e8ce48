package dev.puttsmith.runtime.c;

import dev.puttsmith.physics.Point3;
import dev.puttsmith.runtime.HoleInfo;
import dev.puttsmith.runtime.PartState;
import dev.puttsmith.runtime.PlayedShot;
import dev.puttsmith.runtime.RoundScore;
import java.util.List;

/**
 * Writes each result of the runtime in the order in which {@code api.c} reads it: the lengths of
 * its lists come first.
 */
record NativeResultWriter(NativeAnswer answer) {

  void names(List<String> names) {
    answer.add(names.size());
    names.forEach(answer::add);
  }

  void info(HoleInfo info) {
    answer.add(info.tees().size()).add(info.cups().size());
    answer.add(info.name()).add(info.title()).add(info.hint()).add(info.par()).add(info.unit());
    answer.add(info.tileSize()).add(info.ballRadius()).add(info.minSpeed()).add(info.maxSpeed());
    answer.add(info.tees()).add(info.cups());
  }

  void shot(PlayedShot shot) {
    answer.add(shot.events().size()).add(shot.changes().size()).add(shot.path().size());
    answer.add(shot.outcome()).add(shot.x()).add(shot.y()).add(shot.unit()).add(shot.penalty());
    answer.add(shot.seconds()).add(shot.timedOut()).add(shot.state());
    for (PlayedShot.Event event : shot.events()) {
      answer.add(event.t()).add(event.kind()).add(event.x()).add(event.y()).add(event.name());
    }
    for (PlayedShot.Change change : shot.changes()) {
      answer.add(change.t()).add(change.part()).add(change.shut()).add(change.count());
    }
    for (PlayedShot.Sample sample : shot.path()) {
      answer.add(sample.t()).add(sample.x()).add(sample.y()).add(sample.z());
    }
  }

  void places(List<Point3> places) {
    answer.add(places.size()).add(places);
  }

  void parts(List<PartState> parts) {
    answer.add(parts.size());
    for (PartState part : parts) {
      answer.add(part.kind()).add(part.name()).add(part.x()).add(part.y()).add(part.angle());
      answer.add(part.shut()).add(part.count());
    }
  }

  void score(RoundScore score) {
    answer.add(score.strokes()).add(score.par()).add(score.holed()).add(score.stars());
    answer.add(score.x()).add(score.y()).add(score.z()).add(score.state());
  }
}
