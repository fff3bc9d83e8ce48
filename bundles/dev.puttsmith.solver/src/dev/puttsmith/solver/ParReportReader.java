package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.io.DataInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads what {@link ParReportWriter} wrote. */
record ParReportReader(DataInput in) {
  private interface Part<T> {
    T read() throws IOException;
  }

  ParReport report() throws IOException {
    return new ParReport(
        SolverEffort.valueOf(in.readUTF()),
        player(),
        par(),
        par(),
        optionalRoute(),
        optionalRoute(),
        new AceMap(in.readLong(), in.readInt(), list(this::shot)),
        list(this::figures),
        list(this::point),
        list(this::finding),
        in.readLong());
  }

  private OptionalInt par() throws IOException {
    int par = in.readInt();
    return par < 0 ? OptionalInt.empty() : OptionalInt.of(par);
  }

  private ShotRoute route() throws IOException {
    return new ShotRoute(in.readInt(), list(this::shot));
  }

  private Optional<ShotRoute> optionalRoute() throws IOException {
    return list(this::route).stream().findFirst();
  }

  private Player player() throws IOException {
    return new Player(in.readUTF(), number(), number(), number(), number());
  }

  private PlayerReport figures() throws IOException {
    return new PlayerReport(
        player(),
        number(),
        number(),
        number(),
        list(in::readInt),
        in.readInt(),
        number(),
        list(() -> new PlayerReport.Intent(shot(), list(this::point))),
        new HeatMap(
            number(),
            list(() -> new HeatMap.Square(point(), number())),
            list(() -> new HeatMap.Play(shot(), number()))));
  }

  private ParFinding finding() throws IOException {
    return new ParFinding(
        ParFinding.Kind.valueOf(in.readUTF()), in.readUTF(), list(this::point), optionalRoute());
  }

  private Shot shot() throws IOException {
    return new Shot(point(), number(), number(), number(), in.readUTF());
  }

  private Point point() throws IOException {
    return new Point(number(), number());
  }

  private double number() throws IOException {
    return in.readDouble();
  }

  private <T> List<T> list(Part<T> part) throws IOException {
    List<T> values = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      values.add(part.read());
    }
    return List.copyOf(values);
  }
}
