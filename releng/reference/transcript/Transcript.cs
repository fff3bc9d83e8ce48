// As Transcript.java.
using System;
using System.IO;
using System.Linq;
using Puttsmith;

static class Transcript {
  static readonly TextWriter Out = new StreamWriter(Console.OpenStandardOutput());

  static void Main(string[] arguments) {
    int shots = int.Parse(arguments[0]);
    foreach (string file in arguments.Skip(1)) {
      try {
        Course course = Course.Open(File.ReadAllText(file));
        foreach (string name in course.Holes()) Play(course.Hole(name), shots);
        foreach (string run in course.Runs()) {
          for (int seed = 0; seed <= shots / 32; seed++) {
            Play(course.Generate(run, -7 * seed, 1), Math.Min(shots, 30));
          }
        }
      } catch (ArgumentException refusal) {
        Print("error", refusal.Message);
      }
    }
    Out.Flush();
  }

  static void Play(Hole hole, int shots) {
    Info info = hole.Info();
    Print("hole", info.Name, info.Title, info.Hint, info.Par, info.Unit, info.TileSize);
    Print("limits", info.BallRadius, info.MinSpeed, info.MaxSpeed,
          hole.Design().Contains("\"pieces\":"));
    Print(info.Tees);
    Print(info.Cups);
    Print(hole.Shot(new Request { HasFrom = true, X = info.Cups[0].X, Y = info.Cups[0].Y }));
    Round round = hole.Round();
    for (int i = 0; i < shots; i++) {
      Score lie = round.Score();
      Print("score", lie.Strokes, lie.Par, lie.Holed, lie.Stars, lie.X, lie.Y, lie.Z, lie.State);
      double angle = i % 4 == 1    ? 45.0 * i
                     : i % 16 == 3 ? -1e9 / 7 * i
                                   : (2 * (i * 389 % 1024) + 1) * 360.0 / 2048;
      Request request =
          new Request { Angle = angle, Power = i * 8 % 21 / 20.0, Time = 0.25 * i - 3, Step = 0.5 };
      if (lie.Holed || i % 25 == 24) {
        round = hole.Round();
        Print(hole.Shot(new Request { Angle = angle, Speed = info.MaxSpeed }));
      } else {
        if (i % 10 == 0)
          LookAhead(hole, request, lie);
        Print(round.Play(request));
      }
    }
  }

  static void LookAhead(Hole hole, Request request, Score lie) {
    request.HasFrom = true;
    request.X = lie.X;
    request.Y = lie.Y;
    request.State = lie.State;
    Print(hole.Ghost(request, 1));
    foreach (Part it in hole.Parts(request.Time, lie.State))
      Print("part", it.Kind, it.Name, it.X, it.Y, it.Angle, it.Shut, it.Count);
  }

  static void Print(Shot shot) {
    Print("shot", shot.Outcome, shot.X, shot.Y, shot.Unit, shot.Penalty, shot.Seconds,
          shot.TimedOut, shot.State);
    foreach (ShotEvent it in shot.Events) Print("event", it.Kind, it.T, it.X, it.Y, it.Name);
    foreach (Change it in shot.Changes) Print("change", it.T, it.Part, it.Shut, it.Count);
    foreach (Sample it in shot.Path) Print("at", it.T, it.X, it.Y, it.Z);
  }

  static void Print(Place[] places) {
    foreach (Place it in places) Print("place", it.X, it.Y, it.Z);
  }

  static void Print(string label, params object[] values) {
    Func<object, string> word = value =>
        value as string ?? BitConverter.DoubleToInt64Bits(Convert.ToDouble(value)).ToString("x");
    Out.Write(label + " " + string.Join(" ", values.Select(word)) + "\n");
  }
}
