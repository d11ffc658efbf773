using System;
using System.Collections.Generic;
using Namegen;

static class Expect {
  public static void That(bool holds, string problem = "it doesn't hold") {
    if (!holds) throw new InvalidOperationException(problem);
  }

  public static void Same<T>(T expected, T actual) =>
      That(Equals(expected, actual), $"expected \"{expected}\", got \"{actual}\"");

  public static void
  Items<T>(string expected, IEnumerable<T> actual) => Same(expected, string.Join("|", actual));

  public static void Mentions(string part, string text) =>
      That(text.Contains(part), $"\"{part}\" is not in \"{text}\"");

  public static T Throws<T>(Action action)
      where T : Exception {
    try {
      action();
    } catch (T error) {
      return error;
    }
    throw new InvalidOperationException($"expected a {typeof(T)}");
  }

  public static void Fails(Status code, string part, Action action) {
    NamegenException error = Throws<NamegenException>(action);
    Mentions(part, error.Message);
    Same(code, error.Code);
  }
}
