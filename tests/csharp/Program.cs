// Runs the tests of the C# binding, in a folder that parts.sh has filled.
using System;
using System.IO;
using System.Reflection;

static class Program {
  public static readonly string Runtime = Type.GetType("Mono.Runtime") != null ? "Mono" : ".NET";

  // Each public method of the class is a test.
  static void RunAll(Type tests) {
    MethodInfo[] methods = tests.GetMethods(BindingFlags.Public | BindingFlags.Static);
    Expect.That(methods.Length > 0, $"{tests} has no tests");
    TextWriter output = Console.Out;
    Console.SetOut(TextWriter.Null); // The manual's examples print.
    foreach (MethodInfo test in methods) {
      try {
        test.Invoke(null, null);
        output.WriteLine($"ok: {Runtime}: {tests}.{test.Name}");
      } catch (TargetInvocationException failure) {
        output.WriteLine($"FAILED: {Runtime}: {tests}.{test.Name}: {failure.InnerException}");
        Environment.ExitCode = 1;
      }
    }
    Console.SetOut(output);
  }

  static void Main(string[] args) {
    switch (args.Length > 0 ? args[0] : "") {
    case "layout": Headers.PrintLayout(); break;
    case "speed": Speed.Run(); break;
    default:
      RunAll(typeof(Memory)); // First, while the heap has no room left by others.
      RunAll(typeof(Determinism));
      RunAll(typeof(Calls));
      RunAll(typeof(Mistakes));
      RunAll(typeof(Manual));
      break;
    }
  }
}
