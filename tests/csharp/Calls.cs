// The calls and results that Determinism.cs doesn't reach.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Namegen;

static class Calls {
  static TableFiles Inns() => new TableFiles {
    ["mods/a/mod.conf"] = "description = Inns\noptional_depends = z",
    ["mods/a/names/inn.csv"] = "name,size\nOldwell,big",
    ["mods/a/languages/de/names/inn.txt"] = "Altbrunn",
    ["mods/b/mod.conf"] = "depends = a",
    ["mods/b/names.lua"] = "require('namegen').define('inn', { ('é'):rep(3) })",
    ["mods/c/names/bad.txt"] = "Fine\n{nobody}",
    ["words.txt"] = "dwe",
  };

  public static void ModsHaveReports() {
    using (Instance ng = Inns().Open()) {
      ModInfo[] mods = ng.ListMods("mods");
      Expect.Items(
          "a|mods/a|Inns|z|False|a", new object[] {
            mods[0].Name, mods[0].Path, mods[0].Description, mods[0].OptionalDepends[0],
            mods[0].Loaded, mods[1].Depends[0]
          });
      Expect.Same(1, ng.Check("mods/c").Errors.Length);
      Report report = ng.LoadMods("mods");
      Expect.Items("a|b", report.Loaded);
      Expect.Items("inn", report.Ids);
      Problem problem = report.Problems[0];
      Expect.Items(
          "reference|Error|mods/c/names/bad.txt|2",
          new object[] { problem.Code, problem.Severity, problem.File, problem.Line });
      Expect.Same($"{problem.File}:2: {problem.Text}", report.Errors[0]);
      Expect.Items("inn a b", report.Replaced.Select(one => $"{one.Id} {one.Pack} {one.By}"));
      Expect.Same("ééé", ng.Generate("inn"));
      Expect.Same("a/names/inn.csv", ng.ShortPath("mods/a/names/inn.csv"));
      Expect.Items("b", ng.Unload("b").Removed);
    }
  }

  public static void LoadingHasOptions() {
    using (Instance ng = Inns().Open()) {
      Expect.Items(
          "a|b",
          ng.LoadMods("mods", new LoadOptions { Only = new[] { "a", "b" }, NoScripts = true })
              .Loaded);
      Expect.Same("Oldwell", ng.Generate("inn"));
      Expect.Items("named", ng.Load("words.txt", new LoadOptions { Name = "named" }).Loaded);
      Expect.Items("a|b|named", ng.ListPacks());
    }
    using (var ng = new Instance(new InstanceOptions { MaxPackBytes = 1 << 20 })) {
      ng.Load("deflated.zip");
      Expect.That(ng.Has("jarl"));
      ng.LoadBytes(Encoding.Unicode.GetBytes("\uFEFF太郎 😀"), "wide.txt");
      Expect.Same("太郎 😀", ng.Generate("wide"));
      string many = string.Join("\n", Enumerable.Range(0, 300000).Select(i => $"Name{i}"));
      Expect.Fails(Status.Limit, "many.txt", () => ng.LoadString(many, "many.txt"));
    }
  }

  sealed class LinkedFiles : TableFiles, ILinkedFileSystem {
    public string Resolve(string path) => path.Contains("link.txt") ? "/secret.txt" : path;
  }

  public static void LinksStayInTheirMod() {
    using (Instance ng = new LinkedFiles { ["/mods/a/names/link.txt"] = "Secret" }.Open()) {
      Expect.Mentions("`FollowLinks`", ng.LoadMods("/mods").Errors[0]);
      Expect.That(!ng.Has("link"));
      ng.LoadMods("/mods", new LoadOptions { FollowLinks = true });
      Expect.Same("Secret", ng.Generate("link"));
    }
  }

  public static void PathsMayBeAnEngines() {
    var files = new TableFiles {
      ["res://mods/a/names.lua"] = "require('namegen').load('words/inn.txt')",
      ["res://mods/a/words/inn.txt"] = "Oldwell",
    };
    using (Instance ng = files.Open()) {
      Expect.Items("", ng.LoadMods("res://mods").Problems.Select(problem => problem.Text));
      Expect.Same("Oldwell", ng.Generate("inn"));
    }
  }

  public static void EditsAreFollowed() {
    var files = new TableFiles { ["inn.txt"] = "Oldwell" };
    using (Instance ng = files.Open()) {
      ng.Load("inn.txt");
      Expect.Same(null, ng.Poll());
      files["inn.txt"] = "Newgate";
      Expect.That(System.Threading.SpinWait.SpinUntil(() => ng.Poll() != null, 60000));
      Expect.Same("Newgate", ng.Generate("inn"));
      ng.Reload(null, out bool hasNews);
      Expect.That(!hasNews);
      files["inn.txt"] = "Last";
      Expect.Items("inn", ng.Reload(null, out hasNews).Ids);
      Expect.That(hasNews);
    }
  }

  public static void DataCanBeLookedInto() {
    using (Instance ng = Inns().Open()) {
      ng.Load("mods/a");
      GeneratorInfo info = ng.GetInfo("INN");
      Expect.Items(
          "inn|a|mods/a/names/inn.csv|List|1|size", new object[] {
            info.Id, info.Pack, info.File, info.Kind, info.Count, info.Columns.Single()
          });
      Expect.Same("big", ng.GenerateParts("inn").Parts["inn.size"]);
      string record = ng.Record("inn").Record;
      foreach (Origin[] origins in new[] { ng.Explain("inn", "Oldwell"), ng.ExplainRecord(record) })
        Expect.Items(
            "Oldwell a mods/a/names/inn.csv:2",
            origins.Select(one => $"{one.Text} {one.Pack} {one.File}:{one.Line}"));
      AuditReport audit = ng.Audit("inn", 10, "words.txt");
      Finding found = audit.Findings.Single();
      Expect.Items(
          "10|1|7|Odelw|Oldwell|1", new object[] {
            audit.Count, audit.Different, audit.Longest, audit.Letters, audit.Commonest[0].Name,
            audit.WordCount
          });
      Expect.Items(
          "dwe|InsideAWord|10|Oldwell|2", new object[] {
            found.Word, found.Place, found.Count, found.Example, found.Lines[0].Line
          });

      Expect.Items("de", ng.ListLanguages());
      Expect.Same(null, ng.Language);
      ng.Language = "de";
      Expect.Items("de|Altbrunn", new[] { ng.Language, ng.Recall(record) });
    }
  }

  public static void DataComesFromCode() {
    using (var ng = new Instance(new InstanceOptions { NoBuiltin = true })) {
      ng.OpenPack("mine");
      ng.Define("a", Spec.List("One", "Two"), "mine");
      ng.Extend("a", Spec.List("Three"), "mine");
      ng.Remove("a", new[] { "one", "two" }, "mine");
      ng.Define("b", Spec.Words(new Word { Prefix = new[] { "Ab" }, Suffix = new[] { "ba" } }));
      ng.Define("c", Spec.Rows(new Dictionary<string, string> { ["name"] = "Cy", ["age"] = "7" }));
      ng.Define("d", Spec.Markov(new[] { "Marina", "Katia", "Rita", "Otakar" }, 1, 9, 9));
      Expect.Items("Three Abba Cy 7|Three Abba Cy 7", ng.GenerateMany("{a} {b} {$c} {$c.age}", 2));
      Expect.Same(9, ng.Generate("d").Length);
      ng.AddFaction("reds", new Dictionary<string, Spec> { ["team_names"] = Spec.List("Reds"), [
                                                            "default"
                                                          ] = Spec.List("{c}") });
      Expect.Items("reds", ng.ListFactions());
      FactionInfo faction = ng.GetFaction("reds");
      Expect.Items(
          "reds.team_names||default|reds.default",
          new[] { faction.TeamNames, faction.Hats, faction.Slots.Single(), faction.Ids.Single() });
      Expect.Same("7", ng.GenerateTeam(new TeamRequest { Parts = true }).Members[7].Parts["c.age"]);
      ng.Unload("mine");
      Expect.That(!ng.Has("a"));
    }
  }

  public static void TextCanBeTested() {
    using (var ng = new Instance()) {
      ng.Block(new[] { "RAT" });
      ng.BlockWords(new[] { "cat" });
      ng.Allow(new[] { "pirate" });
      Expect.Items(
          "rat||cat|", new[] { "Brat", "Pirate", "A Cat", "Cattle" }.Select(ng.FindBlocked));
      Expect.Items(
          "Lodz|Lódz|Łodz", new[] {
            ng.Respell("Łódź"), ng.Respell("Łódź", Charset.Latin1),
            ng.Respell("Łódź", characters: "Ł")
          });
      Expect.Same("strasse", NameText.Fold("Straße"));
      Expect.Same("", NameText.Fold(""));
      Expect.Throws<ArgumentException>(() => NameText.Fold(new string('A', 4000)));
      Expect.Same(1, NameText.Nearest("dwraf", new[] { "elf", "dwarf" }));
      Expect.That(NameText.IsClose("dwraf", "dwarf") && !NameText.IsClose("elf", "dwarf"));
      Expect.That(NameText.LanguageServes("de", "de-AT") && !NameText.LanguageServes("de", "fr"));
      ng.LimitWork(100);
      Expect.Fails(Status.Limit, "", () => ng.GenerateMany("elf", 10000));
    }
  }

  public static void StreamsAreSaved() {
    using (var ng = new Instance()) using (NameStream stream = ng.NewStream(1, unique: true)) {
      string name = ng.Generate("elf", new Request { Stream = stream });
      using (NameStream copy = ng.RestoreStream(stream.Save())) {
        Expect.That(copy.IsTaken(name));
        copy.Release(name);
        Expect.That(!copy.IsTaken(name) && stream.IsTaken(name));
      }
    }
  }

  public static void ANumberIsTheSameKeyInEveryCulture() {
    var swedish = (CultureInfo)CultureInfo.InvariantCulture.Clone();
    swedish.NumberFormat.NegativeSign = "−";
    CultureInfo.CurrentCulture = swedish;
    using (var ng = new Instance()) Expect.Same(
        ng.Generate("elf", new Request { Key = "-1" }),
        ng.Generate("elf", new Request { Key = -1 }));
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
  }

  public static void EveryWholeNumberIsAKey() {
    KeyText[] keys = { (sbyte)-1, (byte)2, (short)-3, (ushort)4, 5, 6u, -7L, ulong.MaxValue };
    Expect.Items("-1|2|-3|4|5|6|-7|18446744073709551615", keys);
  }

  public static void SettingsAreNumbersAndLists() {
    var german = (CultureInfo)CultureInfo.InvariantCulture.Clone();
    german.NumberFormat.NumberDecimalSeparator = ",";
    CultureInfo.CurrentCulture = german;
    using (var ng = new Instance()) {
      Func<string, object, string> with = (id, value) =>
          ng.Generate(id, new Request { With = { ["n"] = value } });
      object[] numbers = { -7, ulong.MaxValue, 15.5, 0.1f, 2.50m, 1e15, 1.0 / 3, 1e-5, -0.0 };
      Expect.Items(
          "-7|18446744073709551615|15.5|0.1|2.5|1000000000000000|0.33333333333333|1e-05|0",
          numbers.Select(number => with("{$n}", number)));
      ng.LoadString("name;n\nPlain;a\nSlash;b\\\nSeven;7", "row.csv");
      Expect.Same("Slash", with("row", new[] { "b\\", "a,a" }));
      Expect.Same("Seven", with("row", new List<int> { 6, 7 }));
      foreach (object bad in new object[] { null, true, double.NaN, new[] { "a", null } })
        Expect.Mentions("\"n\"", Expect.Throws<ArgumentException>(() => with("row", bad)).Message);
    }
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
  }

  sealed class OneZip : IFileSystem {
    public readonly byte[] Bytes = System.IO.File.ReadAllBytes("deflated.zip");

    public FileStat
    Stat(string path) => path == "norse.zip"
                             ? new FileStat { Type = FileType.File, Size = Bytes.Length }
                             : default(FileStat);
    public IEnumerable<string> List(string path) => Array.Empty<string>();
    public byte[] Read(string path) => Bytes;
  }

  public static void AZipLoadsFromMemory() {
    var zip = new OneZip();
    using (var ng = new Instance(new InstanceOptions { Files = zip })) {
      Expect.Fails(Status.Syntax, "file system", () => ng.LoadBytes(zip.Bytes, "norse.zip"));
      ng.Load("norse.zip");
      Expect.That(ng.Has("jarl"));
    }
  }

  public static void TextOfAnyLengthArrivesWhole() {
    using (var ng = new Instance()) {
      var names = new HashSet<string>();
      for (int length = 0; length < 1500; length++)
        Expect.That(names.Add(ng.Generate(
            "{1-999999999}{1-999999999}", new Request { Key = new string('太', length) })));
    }
  }

  public static void TheConsoleRuns() {
    using (var ng = new Instance()) {
      ng.Seed(3);
      Expect.Same(ng.Generate("elf"), ng.Command("name elf --seed 3").Text);
      Expect.That(!ng.Command("use scifi").Ok && ng.Command("use scifi", admin: true).Ok);
      Expect.That(ng.Has("scifi.ship"));
      ng.AddCommand("twice", words => "first");
      ng.AddCommand(
          "twice", words => ng.Generate(words[0]) + ng.Command("name " + words[0]).Text,
          "Says it again.");
      GC.Collect();
      Expect.Same("7é7é", ng.Command("twice {7-7}é").Text);
      Expect.Mentions("Says it again.", ng.Command("help").Text);
      Expect.Items("twice", ng.Complete("tw"));
      ng.AddCommand("quiet", words => null, admin: true);
      Expect.That(!ng.Command("quiet").Ok && ng.Command("quiet", admin: true).Ok);
    }
  }

  public static void ThreadsTakeTurns() {
    using (var ng = new Instance()) {
      ng.Seed(1);
      string[] alone = ng.GenerateMany("human", 50000), shared = new string[alone.Length];
      ng.Seed(1);
      Parallel.For(0, shared.Length, i => shared[i] = ng.Generate("human"));
      Array.Sort(alone, StringComparer.Ordinal);
      Array.Sort(shared, StringComparer.Ordinal);
      Expect.That(alone.SequenceEqual(shared));
    }
  }
}
