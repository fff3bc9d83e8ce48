using System;
using System.IO;
using Puttsmith;

// Putts at the first hole of the course that its argument names.
static class Example {
  static void Main(string[] arguments) {
    using (Course course = Course.Open(File.ReadAllText(arguments[0]))) {
      string name = course.Holes()[0];
      using (Hole hole = course.Hole(name)) {
        Shot shot = hole.Shot(new Request { Angle = 0, Power = 0.4 });
        Console.WriteLine(
            FormattableString.Invariant($"{name}: {shot.Outcome} at {shot.X:F3}, {shot.Y:F3}"));
      }
    }
  }
}
