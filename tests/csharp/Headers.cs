// Holds the binding to the C headers, so that a new field or function can't go unnoticed.
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Namegen;

static class Headers {
  // For Lua states, for script runners, and what an enum, a constructor or a `_with` call does.
  const string Needless =
      "^#|^luaopen|^namegen_(script_.*|from_lua|.*_name|configure|check|explain|list_mods)$";

  // Prints C that compiles only if each struct has the same size and offsets in both.
  public static void PrintLayout() {
    foreach (string symbol in File.ReadLines("symbols.txt"))
      Expect.That(
          Regex.IsMatch(symbol, Needless) || typeof(Native).GetMethod(symbol) != null,
          $"C# lacks {symbol}");

    Console.WriteLine("#include <namegen_lua.h>");
    Assert("NAMEGEN_MAX_NAME_BYTES", Native.MaxNameBytes);
    Assert("sizeof(namegen_name)", Arena.NameBytes);
    Assert("NAMEGEN_MISUSE", (int)Status.Misuse);
    Assert("NAMEGEN_SET", (int)Kind.Set);
    foreach (Type type in typeof(Native).Assembly.GetTypes().Where(
                 type => type.Name.Contains("namegen_"))) {
      Assert($"sizeof({type.Name})", Marshal.SizeOf(type));
      foreach (FieldInfo field in type.GetFields())
        Assert($"offsetof({type.Name}, {field.Name})", (int)Marshal.OffsetOf(type, field.Name));
    }
  }

  static void Assert(string expression, int value) => Console.WriteLine(
      $"_Static_assert({expression} == {value}, \"{expression} is {value} in C#\");");
}
