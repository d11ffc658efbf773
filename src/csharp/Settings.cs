// Writes settings as the library reads them, and so as Lua's are written.
namespace Namegen {
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;

internal static class Settings {
  const string ListSuffix = "[]";
  static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

  public static namegen_list
  ToNative(Arena arena, IEnumerable<KeyValuePair<string, object>> with) =>
      arena.List(with, (into, setting) => ToNative(into, setting.Key, setting.Value));

  static namegen_pair ToNative(Arena arena, string key, object value) {
    if (value is string || !(value is IEnumerable list))
      return new namegen_pair { key = arena.Text(key), text = arena.Text(TextOf(key, value)) };
    var items = new List<string>();
    foreach (object item in list)
      items.Add(TextOf(key, item).Replace(@"\", @"\\").Replace(",", @"\,"));
    return new namegen_pair {
      key = arena.Text(key + ListSuffix), text = arena.Text(string.Join(",", items))
    };
  }

  static string TextOf(string key, object value) {
    if (value is string text) return text;
    if (value is int || value is long || value is short || value is sbyte || value is uint ||
        value is ulong || value is ushort || value is byte)
      return Convert.ToString(value, Invariant);
    if (value is double number && IsFinite(number)) return TextOf(number);
    if (value is decimal exact) return TextOf((double)exact);
    // Through its text, or 0.1f would be 0.10000000149012.
    if (value is float single && IsFinite(single))
      return TextOf(double.Parse(single.ToString("R", Invariant), Invariant));
    throw new ArgumentException(
        $"The setting \"{key}\" must be a string, a finite number or a list of those, " +
        $"not {value ?? "null"}.");
  }

  static bool IsFinite(double number) => !double.IsNaN(number) && !double.IsInfinity(number);

  static string TextOf(double number) {
    bool isWhole = number == Math.Floor(number) && Math.Abs(number) < long.MaxValue;
    return isWhole ? ((long)number).ToString(Invariant) : number.ToString("g14", Invariant);
  }
}
}
