// The Puttsmith runtime for C#: a binding to the C library, whose puttsmith.h explains each member.
// A call that fails throws an ArgumentException.
using System;
using System.Runtime.InteropServices;
using System.Text;

#pragma warning disable 649  // The marshaller sets these fields.

namespace Puttsmith {

  public struct Request {
    public double Angle, Speed, Power, Time, Step, X, Y;
    [MarshalAs(UnmanagedType.U1)]
    public bool HasFrom;
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string State;
  }

  public struct Place {
    public double X, Y, Z;
  }

  public struct Sample {
    public double T, X, Y, Z;
  }

  public struct ShotEvent {
    public double T;
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string Kind;
    public double X, Y;
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string Name;
  }

  public struct Change {
    public double T;
    public int Part;
    [MarshalAs(UnmanagedType.U1)]
    public bool Shut;
    public int Count;
  }

  public struct Part {
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string Kind, Name;
    public double X, Y, Angle;
    [MarshalAs(UnmanagedType.U1)]
    public bool Shut;
    public int Count;
  }

  public struct Score {
    public int Strokes, Par;
    [MarshalAs(UnmanagedType.U1)]
    public bool Holed;
    public int Stars;
    public double X, Y, Z;
    [MarshalAs(UnmanagedType.LPUTF8Str)]
    public string State;
  }

  public sealed class Shot {
    internal struct Native {
      [MarshalAs(UnmanagedType.LPUTF8Str)]
      public string Outcome;
      public double X, Y;
      [MarshalAs(UnmanagedType.LPUTF8Str)]
      public string Unit;
      public int Penalty;
      public double Seconds;
      [MarshalAs(UnmanagedType.U1)]
      public bool TimedOut;
      [MarshalAs(UnmanagedType.LPUTF8Str)]
      public string State;
      public int EventsCount, ChangesCount, PathCount;
      public IntPtr Events, Changes, Path;
    }

    readonly Native native;
    public readonly ShotEvent[] Events;
    public readonly Change[] Changes;
    public readonly Sample[] Path;
    public string Outcome => native.Outcome;
    public double X => native.X;
    public double Y => native.Y;
    public string Unit => native.Unit;
    public int Penalty => native.Penalty;
    public double Seconds => native.Seconds;
    public bool TimedOut => native.TimedOut;
    public string State => native.State;

    Shot(Native native) {
      this.native = native;
      Events = C.Items<ShotEvent>(native.Events, native.EventsCount);
      Changes = C.Items<Change>(native.Changes, native.ChangesCount);
      Path = C.Items<Sample>(native.Path, native.PathCount);
    }

    internal static Shot Take(IntPtr result) => C.Take(result, (Native it) => new Shot(it));
  }

  public sealed class Info {
    internal struct Native {
      [MarshalAs(UnmanagedType.LPUTF8Str)]
      public string Name, Title, Hint;
      public int Par;
      [MarshalAs(UnmanagedType.LPUTF8Str)]
      public string Unit;
      public double TileSize, BallRadius, MinSpeed, MaxSpeed;
      public int TeesCount, CupsCount;
      public IntPtr Tees, Cups;
    }

    readonly Native native;
    public readonly Place[] Tees, Cups;
    public string Name => native.Name;
    public string Title => native.Title;
    public string Hint => native.Hint;
    public int Par => native.Par;
    public string Unit => native.Unit;
    public double TileSize => native.TileSize;
    public double BallRadius => native.BallRadius;
    public double MinSpeed => native.MinSpeed;
    public double MaxSpeed => native.MaxSpeed;

    internal Info(Native native) {
      this.native = native;
      Tees = C.Items<Place>(native.Tees, native.TeesCount);
      Cups = C.Items<Place>(native.Cups, native.CupsCount);
    }
  }

  // Something that the library holds open, until it is disposed of or collected.
  public abstract class Handle : IDisposable {
    int id;

    internal Handle(int id) {
      this.id = id != 0 ? id : throw C.Failure();
    }

    ~Handle() {
      C.putt_close(id);
    }

    public void Dispose() {
      C.putt_close(id);
      id = 0;
      GC.SuppressFinalize(this);
    }

    internal T Call<T>(Func<int, T> function) {
      T answer = function(id);
      GC.KeepAlive(this);
      return answer;
    }
  }

  public sealed class Course : Handle {
    Course(int id) : base(id) {}

    public static Course Open(string json) {
      byte[] bytes = Encoding.UTF8.GetBytes(json);
      return new Course(C.putt_open(bytes, (UIntPtr)bytes.Length));
    }

    public string[] Holes() => C.TakeNames(Call(C.putt_holes));
    public string[] Runs() => C.TakeNames(Call(C.putt_runs));
    public Hole Hole(string name) => new Hole(Call(id => C.putt_hole_named(id, C.Utf8(name))));
    public Hole Generate(string run, int seed, int number) =>
        new Hole(Call(id => C.putt_generate(id, C.Utf8(run), seed, number)));
  }

  public sealed class Hole : Handle {
    internal Hole(int id) : base(id) {}

    public Info Info() => C.Take(Call(C.putt_info_of), (Info.Native it) => new Info(it));
    public string Design() => C.Take(Call(C.putt_design), (C.Text it) => it.Letters);
    public Shot Shot(Request request) => Puttsmith.Shot.Take(Call(id => C.putt_shot(id,
                                                                                    ref request)));
    public Place[] Ghost(Request request, double gap) =>
        C.TakeList<Place>(Call(id => C.putt_ghost(id, ref request, gap)));
    public Part[] Parts(double time, string state = "") =>
        C.TakeList<Part>(Call(id => C.putt_parts_at(id, time, C.Utf8(state))));
    public Round Round(int tee = 0) => new Round(Call(id => C.putt_start_round(id, tee)));
  }

  public sealed class Round : Handle {
    internal Round(int id) : base(id) {}

    public Shot Play(Request request) => Shot.Take(Call(id => C.putt_play(id, ref request)));
    public Score Score() => C.Take(Call(C.putt_score_of), (Score it) => it);
  }

  static class C {
    const string Library = "puttsmith";

    public struct Text {
      [MarshalAs(UnmanagedType.LPUTF8Str)]
      public string Letters;
    }

    struct List {
      public int Count;
      public IntPtr Items;
    }

    // clang-format off
  [DllImport(Library)] static extern IntPtr putt_error();
  [DllImport(Library)] static extern void putt_free(IntPtr result);
  [DllImport(Library)] public static extern void putt_close(int handle);
  [DllImport(Library)] public static extern int putt_open(byte[] json, UIntPtr length);
  [DllImport(Library)] public static extern IntPtr putt_holes(int course);
  [DllImport(Library)] public static extern IntPtr putt_runs(int course);
  [DllImport(Library)] public static extern int putt_hole_named(int course, byte[] name);
  [DllImport(Library)] public static extern int putt_generate(int course, byte[] run, int seed, int number);
  [DllImport(Library)] public static extern IntPtr putt_info_of(int hole);
  [DllImport(Library)] public static extern IntPtr putt_design(int hole);
  [DllImport(Library)] public static extern IntPtr putt_shot(int hole, [In] ref Request request);
  [DllImport(Library)] public static extern IntPtr putt_ghost(int hole, [In] ref Request request, double gap);
  [DllImport(Library)] public static extern IntPtr putt_parts_at(int hole, double time, byte[] state);
  [DllImport(Library)] public static extern int putt_start_round(int hole, int tee);
  [DllImport(Library)] public static extern IntPtr putt_play(int round, [In] ref Request request);
  [DllImport(Library)] public static extern IntPtr putt_score_of(int round);
    // clang-format on

    public static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

    public static Exception Failure() =>
        new ArgumentException(Marshal.PtrToStringUTF8(putt_error()));

    // Copies a result, and frees it.
    public static R Take<T, R>(IntPtr result, Func<T, R> copy) {
      if (result == IntPtr.Zero)
        throw Failure();
      try {
        return copy(Marshal.PtrToStructure<T>(result));
      } finally {
        putt_free(result);
      }
    }

    public static T[] TakeList<T>(IntPtr result) => Take(result,
                                                         (List it) => Items<T>(it.Items, it.Count));

    public static string[] TakeNames(IntPtr result) => Array.ConvertAll(TakeList<Text>(result),
                                                                        it => it.Letters);

    public static T[] Items<T>(IntPtr first, int count) {
      T[] items = new T[count];
      int size = Marshal.SizeOf<T>();
      for (int i = 0; i < count; i++) items[i] = Marshal.PtrToStructure<T>(first + i * size);
      return items;
    }
  }

}
