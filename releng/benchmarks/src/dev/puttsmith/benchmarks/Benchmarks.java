package dev.puttsmith.benchmarks;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Magnet;
import dev.puttsmith.game.Switch;
import dev.puttsmith.solver.ParCheck;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.RunnerException;

/** Runs every measurement, prints each as it is made, and ends with a line of JSON. */
public final class Benchmarks {
  private static final ParCheck DRAFT = ParCheck.draft().withThreads(1);
  private static final ParCheck FULL = ParCheck.full();

  private final boolean quick;
  private final Map<String, Object> figures = new LinkedHashMap<>();

  private Benchmarks(boolean quick) {
    this.quick = quick;
  }

  public static void main(String[] arguments) throws IOException, RunnerException {
    new Benchmarks(List.of(arguments).contains("--quick")).run();
  }

  private void run() throws IOException, RunnerException {
    List<String> names = List.of("Dogleg", "BumperAlley", "Gatekeeper", "Shaped");
    print("Where the engines leave the same shots");
    for (String name : names) {
      EngineAgreement agreement = EngineAgreement.on(BenchmarkHoles.named(name));
      print(
          "  %-13s median gap %.3f tiles; %.1f%% of simple shots within %s",
          name, agreement.median(), 100 * agreement.simpleShare(), EngineAgreement.CLOSE);
      require(agreement.holds(), "The engines disagree, so their speeds cannot be compared");
    }
    print("Shots a second, on one thread");
    List<ShotRates> rates = new ArrayList<>();
    for (String name : names) {
      ShotRates rate = ShotRates.on(name, quick);
      print(
          "  %-13s %,10.0f against %,6.0f: %,5.0f times; %.3f bytes a shot",
          name, rate.ours(), rate.peer(), rate.ratio(), rate.bytes());
      rates.add(rate);
    }
    figure("flatVsJbox2d", Math.min(rates.get(0).ratio(), rates.get(1).ratio()));
    figure("gatesVsJbox2d", rates.get(2).ratio());
    figure("shapedVsJbox2d", rates.get(3).ratio());
    figure("bytesPerShot", rates.stream().mapToDouble(ShotRates::bytes).max().orElseThrow());
    measureLane();
    double flatPeer = (rates.get(0).peer() + rates.get(1).peer()) / 2;
    measureDrafts(flatPeer, rates.get(2).peer());
    measureGarden(flatPeer);
    measureSwitches();
    measureTwoCores();
    measureWinding(flatPeer);
    measureFirstFigure(flatPeer);
    if (!quick) {
      measureBrush();
    }
    print(
        figures.entrySet().stream()
            .map(figure -> "\"" + figure.getKey() + "\": " + figure.getValue())
            .collect(Collectors.joining(", ", "{", "}")));
  }

  private void measureLane() {
    LaneRates rate = LaneRates.on(BenchmarkHoles.lane().scene());
    print(
        "  %-13s %,10.0f against Bullet's %,.0f: %,.0f times; median gap %.3f m",
        "Sloped lane", rate.ours(), rate.peer(), rate.ratio(), rate.medianGap());
    require(rate.agree(), "We disagree with Bullet, so the speeds cannot be compared");
    figure("laneVsBullet", rate.ratio());
  }

  private void measureDrafts(double flatPeer, double gatePeer) throws IOException {
    print("Draft checks on one thread, warm, in the time of so many JBox2D shots");
    List<Hole> holes = BenchmarkHoles.arcade();
    holes.forEach(hole -> TimedParCheck.of(DRAFT, hole, 1));
    double worstFlat = 0;
    double worstGates = 0;
    double worstGap = 0;
    for (Hole hole : holes) {
      TimedParCheck draft = TimedParCheck.of(DRAFT, hole, quick ? 1 : 5);
      double full = TimedParCheck.of(FULL.withPlayers(DRAFT.players()), hole, 1).expected();
      boolean flat = hole.devices().isEmpty();
      double shots = draft.seconds() * (flat ? flatPeer : gatePeer);
      print(
          "  %-13s %4.0f ms: %,6.0f; expects %.2f, the full check %.2f",
          hole.name(), 1000 * draft.seconds(), shots, draft.expected(), full);
      worstFlat = flat ? Math.max(worstFlat, shots) : worstFlat;
      worstGates = flat ? worstGates : Math.max(worstGates, shots);
      worstGap = Math.max(worstGap, Math.abs(draft.expected() - full));
    }
    figure("draftInJbox2dShots", worstFlat);
    figure("gateDraftInJbox2dShots", worstGates);
    figure("draftToFullStrokes", worstGap);
  }

  private void measureGarden(double peer) throws IOException {
    List<Hole> holes = BenchmarkHoles.example("garden");
    holes.forEach(hole -> TimedParCheck.of(DRAFT, hole, 1));
    double worst = 0;
    for (Hole hole : holes) {
      TimedParCheck draft = TimedParCheck.of(DRAFT, hole, quick ? 1 : 3);
      print(
          "  %-14s %4.0f ms: %,6.0f; expects %.2f",
          hole.name(), 1000 * draft.seconds(), draft.seconds() * peer, draft.expected());
      worst = Math.max(worst, draft.seconds() * peer);
    }
    figure("gardenDraftInJbox2dShots", worst);
  }

  private void measureSwitches() throws IOException {
    Hole puzzle =
        BenchmarkHoles.example("puzzles").stream()
            .filter(each -> each.all(Switch.class).size() == 3)
            .findFirst()
            .orElseThrow();
    // A magnet makes shots dear with or without doors, which would flatter the ratio.
    Hole hole =
        puzzle.withDevices(
            puzzle.devices().stream().filter(device -> !(device instanceof Magnet)).toList());
    double[] ratios = new double[quick ? 3 : 7];
    for (int i = 0; i < ratios.length; i++) {
      ratios[i] =
          TimedParCheck.of(DRAFT, hole, 1).seconds()
              / TimedParCheck.of(DRAFT, BenchmarkHoles.opened(hole), 1).seconds();
    }
    print("A draft with three switches: %.1f times one with the doors open", median(ratios));
    figure("switchesToOpenDraft", median(ratios));
  }

  /**
   * The runs take turns, so that a change in the machine's load hits all. Two checks that share
   * nothing show what the machine allows: its cores may be the two halves of one.
   */
  private void measureTwoCores() throws IOException {
    Hole hole = BenchmarkHoles.arcade("Dogleg");
    double[] speedups = new double[quick ? 5 : 11];
    double[] ceilings = new double[speedups.length];
    for (int i = 0; i < speedups.length; i++) {
      TimedParCheck one = TimedParCheck.of(FULL.withThreads(1), hole, 1);
      TimedParCheck two = TimedParCheck.of(FULL.withThreads(2), hole, 1);
      require(one.report().equals(two.report()), "One thread and two gave different reports");
      speedups[i] = one.seconds() / two.seconds();
      CompletableFuture<TimedParCheck> beside =
          CompletableFuture.supplyAsync(() -> TimedParCheck.of(FULL.withThreads(1), hole, 1));
      ceilings[i] =
          one.seconds() / TimedParCheck.of(FULL.withThreads(1), hole, 1).seconds()
              + one.seconds() / beside.join().seconds();
    }
    print(
        "The full check on two threads: %.2f times as fast, with the same report",
        median(speedups));
    print("Two separate checks side by side: %.2f times as fast", median(ceilings));
    figure("twoCoreSpeedup", median(speedups));
    figure("twoCoreCeiling", median(ceilings));
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private void measureWinding(double peer) {
    print(
        "Draft checks of winding holes, likewise, in a heap of %d MB",
        Runtime.getRuntime().maxMemory() >> 20);
    for (int side : new int[] {48, 152}) {
      TimedParCheck draft = TimedParCheck.of(DRAFT, BenchmarkHoles.winding(side), quick ? 1 : 3);
      print(
          "  %3d by %-6d %4.1f s: %,7.0f; expects %.1f, played %.1f",
          side,
          side,
          draft.seconds(),
          draft.seconds() * peer,
          draft.expected(),
          draft.report().players().get(0).played());
      figure("winding" + side + "InJbox2dShots", draft.seconds() * peer);
    }
  }

  private void measureFirstFigure(double peer) {
    FirstFigures first = FirstFigures.on(BenchmarkHoles.winding(48), quick ? 4 : 10);
    print(
        "A first figure after painting one cell: %,.0f; %.0f%% are within 0.1 of the draft",
        first.seconds() * peer, 100 * first.closeShare());
    figure("firstFigureInJbox2dShots", first.seconds() * peer);
    figure("firstFigureCloseShare", first.closeShare());
  }

  /** The workbench needs a screen, so a script of its own gives it one. */
  private void measureBrush() throws IOException {
    String script = Path.of(System.getenv("PUTTSMITH_HOME"), "releng/benchmarks/brush").toString();
    Process brush = new ProcessBuilder(script).redirectError(Redirect.INHERIT).start();
    String json = new String(brush.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    figures.put("brush", brush.onExit().join().exitValue() == 0 ? json : "null");
  }

  private void figure(String name, double value) {
    figures.put(name, value < 100 ? String.format(Locale.ROOT, "%.2f", value) : Math.round(value));
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      System.err.println(otherwise);
      System.exit(1);
    }
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
