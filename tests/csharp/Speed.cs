// A name from C#, against the same from C. The two take turns, and each one's best round counts.
using System;
using System.Diagnostics;
using System.Runtime.InteropServices;
using Namegen;

static class Speed {
  const int Names = 2000000, Rounds = 7;
  const double Target = 3;

  [DllImport("loop", EntryPoint = "loop")]
  static extern IntPtr LoopInC(int count);

  static long Loop(int count) {
    using (var ng = new Instance()) {
      ng.Use("culture");
      ng.Seed(1);
      long letters = 0;
      for (int i = 0; i < count; i++) letters += ng.Generate("culture.english").Length;
      return letters;
    }
  }

  static double Nanoseconds(Func<long> loop) {
    TimeSpan start = Process.GetCurrentProcess().TotalProcessorTime;
    Expect.That(loop() > Names, "no names were made");
    return (Process.GetCurrentProcess().TotalProcessorTime - start).TotalMilliseconds * 1e6 / Names;
  }

  public static void Run() {
    double c = double.MaxValue, sharp = double.MaxValue;
    for (int round = 0; round < Rounds; round++) {
      c = Math.Min(c, Nanoseconds(() => (long)LoopInC(Names)));
      sharp = Math.Min(sharp, Nanoseconds(() => Loop(Names)));
    }
    string verdict = sharp / c <= Target ? "met" : "MISSED";
    Console.WriteLine(
        $"{Program.Runtime}: {sharp:F0} ns against {c:F0} in C, {sharp / c:F1} times: {verdict}");
  }
}
