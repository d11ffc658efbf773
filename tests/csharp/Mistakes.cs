// Whatever a game gets wrong is an exception, and the instance goes on working.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Namegen;

static class Mistakes {
  public static void BadArguments() {
    using (var ng = new Instance()) {
      Expect.Fails(Status.Unknown, "did you mean \"dwarf\"", () => ng.Generate("dwraf"));
      Expect.Fails(Status.IO, "nowhere", () => ng.Load("nowhere"));
      Expect.Fails(Status.Syntax, "record", () => ng.Recall("namegen-name:1:x"));
      Expect.Fails(Status.NoMatch, "elf", () => ng.Generate("elf", new Request { MaxLength = 1 }));
      Expect.Same(
          "a command's name is one plain word",
          Expect.Throws<NamegenException>(() => ng.AddCommand("a b", words => "")).Message);
      Expect.Fails(Status.Unknown, "never opened", () => ng.Define("a", Spec.List("A"), "nopack"));
      Expect.Throws<ArgumentOutOfRangeException>(() => ng.GenerateMany("elf", -1));
      Expect.Throws<ArgumentException>(() => ng.Block(new[] { "rat", null }));
      Expect.Throws<NamegenException>(() => ng.Generate("elf\0"));
      Expect.Throws<NamegenException>(
          () => ng.Generate("elf", new Request { Inherit = { ["a"] = null } }));
      Expect.That(!ng.Command("name \uD800").Ok);
      Expect.Same("7", ng.Generate("{7-7}"));
    }
  }

  static object SampleOf(Type type) {
    if (type == typeof(string)) return "elf";
    if (type == typeof(KeyText)) return (KeyText)1;
    if (type == typeof(Spec)) return Spec.List("A");
    if (type == typeof(Func<string[], string>)) return (Func<string[], string>)(words => "");
    if (type.IsInstanceOfType(Array.Empty<byte>())) return Array.Empty<byte>();
    if (type.IsInstanceOfType(Array.Empty<string>())) return Array.Empty<string>();
    return type.IsValueType ? Activator.CreateInstance(type) : new Dictionary<string, Spec>();
  }

  public static void EachRequiredArgumentIsNamedIfNull() {
    int tried = 0;
    using (var ng = new Instance()) {
      foreach (MethodInfo method in typeof(Instance).GetMethods().Concat(
                   typeof(NameText).GetMethods())) {
        if (method.IsSpecialName || method.Name == "Equals" || method.Name == "Reload") continue;
        ParameterInfo[] all = method.GetParameters();
        foreach (ParameterInfo absent in all.Where(
                     one => !one.IsOptional && !one.ParameterType.IsPrimitive)) {
          object[] arguments = all.Select(
                                      one => one == absent    ? null
                                             : one.IsOptional ? one.DefaultValue
                                                              : SampleOf(one.ParameterType))
                                   .ToArray();
          Exception error =
              Expect.Throws<TargetInvocationException>(() => method.Invoke(ng, arguments))
                  .InnerException;
          Expect.Same(
              $"{method.Name} {absent.Name}",
              $"{method.Name} {(error as ArgumentNullException)?.ParamName}");
          tried++;
        }
      }
    }
    Expect.That(tried > 40);
  }

  public static void ScriptsThatFail() {
    var files = new TableFiles { ["mods/a/names.lua"] = "error('oops')", [
                                  "mods/b/names.lua"
                                ] = "while true do end" };
    using (Instance ng = files.Open()) {
      string[] errors = ng.LoadMods("mods").Errors;
      Expect.Same(2, errors.Length);
      Expect.Mentions("names.lua:1: oops", errors[0]);
    }
  }

  public static void UseAfterDispose() {
    var ng = new Instance();
    NameStream early = ng.NewStream(), late = ng.NewStream();
    early.Dispose();
    early.Dispose();
    Expect.Throws<ObjectDisposedException>(
        () => ng.Generate("elf", new Request { Stream = early }));
    using (var other = new Instance()) Expect.Fails(
        Status.Misuse, "stream", () => other.Generate("elf", new Request { Stream = late }));
    ng.Dispose();
    ng.Dispose();
    Expect.Throws<ObjectDisposedException>(() => ng.Command("help"));
    Expect.Throws<ObjectDisposedException>(() => late.Save());
    late.Dispose();
  }

  sealed class MeddlingFiles : TableFiles {
    public Action Meddle;

    public override byte[] Read(string path) {
      Meddle();
      return base.Read(path);
    }
  }

  public static void CallbacksThatMisbehave() {
    var files = new MeddlingFiles { ["inn.txt"] = "Oldwell" };
    using (Instance ng = files.Open()) {
      files.Meddle = () => throw new IOException("the disc is scratched");
      Expect.Fails(Status.IO, "the disc is scratched", () => ng.Load("inn.txt"));
      files.Meddle = ng.Dispose;
      Expect.Fails(Status.IO, "its own callback", () => ng.Load("inn.txt"));
      files.Meddle = () => ng.Generate("{7-7}");
      Expect.Fails(Status.IO, "inn.txt", () => ng.Load("inn.txt"));
      files.Meddle = () => throw new IOException($"<{ng.Command("name elf").Text}>");
      string refusal = Expect.Throws<NamegenException>(() => ng.Load("inn.txt")).Message;
      Expect.That(!refusal.Contains(".lua") && !refusal.Contains("<>"), refusal);

      ng.AddCommand("quit", words => {
        ng.Dispose();
        return "gone";
      });
      CommandResult result = ng.Command("quit");
      Expect.That(!result.Ok);
      Expect.Mentions("its own callback", result.Text);
      ng.AddCommand("again", words => ng.Command("again").Text);
      Expect.Mentions("overflow", ng.Command("again").Text);

      files.Meddle = GC.Collect;
      ng.Load("inn.txt");
      Expect.Same("Oldwell", ng.Generate("inn"));
    }
  }
}
