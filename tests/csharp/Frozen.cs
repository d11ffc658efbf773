// A run of names that is held to determinism.c, which has the one copy of its data and hashes.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using Namegen;

sealed class Frozen : IDisposable {
  public const int Run = 500;
  const string Literal = @"""((?:[^""\\]|\\.)*)""";
  static readonly string Source = File.ReadAllText("determinism.c");

  public readonly Instance Ng;
  ulong hash;

  public Frozen(Instance ng) {
    Ng = ng;
    Restart();
  }

  public void Dispose() => Ng.Dispose();

  // The strings that a C variable is set to, in rows of this width.
  public static string[][] Rows(string name, int width) {
    string table = Regex.Match(Source, $@"\b{name}\[\](\[\d\])? =({Literal}|[^"";])*").Value;
    string[] texts =
        Regex.Matches(table, $@"({Literal}\s*)+").Cast<Match>().Select(Joined).ToArray();
    Expect.That(texts.Length > 0 && texts.Length % width == 0, $"determinism.c has no {name}");
    return Enumerable.Range(0, texts.Length / width)
        .Select(row => texts.Skip(row * width).Take(width).ToArray())
        .ToArray();
  }

  static string Joined(Match literals) => string.Concat(
      literals.Groups[2].Captures.Cast<Capture>().Select(piece => Regex.Unescape(piece.Value)));

  // The value that follows a description, as in expect_hash(r, "teams", "972735a60a7e7737").
  public static string ValueOf(string what) =>
      Regex.Match(Source, $@"\(r, ""{what}"",[^""]*""(\w{{16}})""").Groups[1].Value;

  public static Frozen WithMods(string table) {
    var files = new TableFiles();
    foreach (string[] row in Rows(table, 2)) files[row[0]] = row[1];
    return new Frozen(files.Open());
  }

  public void Restart() {
    Ng.Seed(42);
    hash = 0xcbf29ce484222325;
  }

  public void ExpectHash(string expected) {
    Expect.Same(expected, hash.ToString("x16"));
    Restart();
  }

  public void Check(string what) => ExpectHash(ValueOf(what));

  public string Note(string text) {
    foreach (byte value in Encoding.UTF8.GetBytes(text + "\0"))
      hash = unchecked((hash ^ value) * 0x100000001b3);
    return text;
  }

  public void Note(NameParts name) {
    Note(name.Name);
    foreach (KeyValuePair<string, string> part in name.Parts) {
      Note(part.Key);
      Note(part.Value);
    }
  }

  public string Note(Recorded recorded) {
    Note(recorded.Record);
    Note(recorded.Name);
    return recorded.Record;
  }

  public void Names(string id, int count, Request request = null) {
    for (int i = 0; i < count; i++) Note(Ng.Generate(id, request));
  }

  public void Keys(string id, int count, Request request) {
    for (int key = 1; key <= count; key++) {
      request.Key = key;
      Note(Ng.Generate(id, request));
    }
  }

  public void Parts(string id, int count, Request request) {
    foreach (NameParts name in Ng.GenerateManyParts(id, count, request)) Note(name);
  }

  public void Teams(int count, TeamRequest request = null) {
    for (int i = 0; i < count; i++) {
      Team team = Ng.GenerateTeam(request);
      Note(team.Faction);
      Note(team.Name);
      foreach (Member member in team.Members) Note($"{member.Name}\0{member.Hat}\0{member.Slot}");
    }
  }

  public void Drain(NameStream stream, Request request, params string[] ids) {
    request.Stream = stream;
    foreach (string id in ids)
      Expect.Throws<NamegenException>(() => Names(id, int.MaxValue, request));
  }

  public void Generators(string table) {
    foreach (string[] row in Rows(table, 4)) {
      Expect.Same(row[2], Note(Ng.Generate(row[0])));
      Names(row[0], Run);
      for (int i = 1; i <= Run; i++)
        Note(Ng.Generate(row[0], new Request { Key = i % 2 == 1 ? $"{i}" : $"unit {i:D7}" }));
      ExpectHash(row[1]);
    }
  }
}
