package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** Writes a report for the cache, in the order in which {@link ParReportReader} reads it. */
record ParReportWriter(DataOutput out) {
  private interface Part<T> {
    void write(T value) throws IOException;
  }

  void report(ParReport report) throws IOException {
    out.writeUTF(report.effort().name());
    player(report.audience());
    out.writeInt(report.declaredPar().orElse(-1));
    out.writeInt(report.suggestedPar().orElse(-1));
    list(report.best().stream().toList(), this::route);
    list(report.forgiving().stream().toList(), this::route);
    out.writeLong(report.aces().tried());
    out.writeInt(report.aces().found());
    list(report.aces().aces(), this::shot);
    list(report.followed(), this::figures);
    list(report.traps(), this::point);
    list(report.findings(), this::finding);
    out.writeLong(report.work());
  }

  private void route(ShotRoute route) throws IOException {
    out.writeInt(route.strokes());
    list(route.shots(), this::shot);
  }

  private void player(Player player) throws IOException {
    out.writeUTF(player.name());
    numbers(player.aim(), player.speed(), player.timing(), player.judgement());
  }

  private void figures(PlayerReport report) throws IOException {
    player(report.player());
    numbers(report.predicted(), report.played(), report.standardError());
    list(report.scores(), out::writeInt);
    out.writeInt(report.givenUp());
    numbers(report.waterChance());
    list(
        report.route(),
        intent -> {
          shot(intent.shot());
          list(intent.scatter(), this::point);
        });
    numbers(report.heat().side());
    list(
        report.heat().squares(),
        square -> numbers(square.centre().x(), square.centre().y(), square.strokesToGo()));
    list(
        report.heat().plays(),
        play -> {
          shot(play.shot());
          numbers(play.visits());
        });
  }

  private void finding(ParFinding finding) throws IOException {
    out.writeUTF(finding.kind().name());
    out.writeUTF(finding.message());
    list(finding.places(), this::point);
    list(finding.route().stream().toList(), this::route);
  }

  private void shot(Shot shot) throws IOException {
    numbers(shot.from().x(), shot.from().y(), shot.angle(), shot.speed(), shot.time());
    out.writeUTF(shot.state());
  }

  private void point(Point point) throws IOException {
    numbers(point.x(), point.y());
  }

  private void numbers(double... numbers) throws IOException {
    for (double number : numbers) {
      out.writeDouble(number);
    }
  }

  private <T> void list(List<T> values, Part<T> part) throws IOException {
    out.writeInt(values.size());
    for (T value : values) {
      part.write(value);
    }
  }
}
