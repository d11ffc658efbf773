// The runs of determinism.c for each table of generators and for each option, through the binding.
using System.Linq;
using Namegen;
using static Frozen;

static class Determinism {
  static Frozen Empty() => new Frozen(new Instance(new InstanceOptions { NoBuiltin = true }));

  public static void BuiltinData() {
    using (var r = new Frozen(new Instance())) {
      r.Generators("BUILTIN");
      r.Teams(Run / 5);
      r.Check("built-in teams");
      Expect.Same(ValueOf("the built-in fingerprint"), r.Ng.Fingerprint());
    }
  }

  public static void OwnData() {
    using (Frozen r = Empty()) {
      foreach (string[] file in Rows("FILES", 2)) r.Ng.LoadString(file[1], file[0]);
      r.Ng.Define("alias", Spec.Alias("words"));
      r.Generators("KINDS");
      Filters(r);
      Teams(r);
      Unique(r);
      r.Ng.Block(new[] { "SS", "rida" });
      r.Names("pattern", Run);
      r.Check("blocked text");
      Expect.Same(ValueOf("the fingerprint"), r.Ng.Fingerprint());
      AmongOthers(r);
    }
  }

  static void Filters(Frozen r) {
    r.Names("words", Run, new Request { Word = 1 });
    r.Names("words", Run, new Request { Word = 2 });
    r.Check("single words");
    r.Names("pattern", Run, new Request { MinLength = 5, MaxLength = 20 });
    r.Names("words", Run, new Request { StartsWith = "é" });
    r.Check("filters");
  }

  static void Teams(Frozen r) {
    r.Teams(Run / 5);
    r.Teams(2, new TeamRequest { Faction = "blues", Size = 50 });
    r.Check("teams");
    r.Teams(1, new TeamRequest { Key = 1 });
    r.Teams(1, new TeamRequest { Faction = "Reds", Key = 1 });
    r.Check("keyed teams");
  }

  static void Unique(Frozen r) {
    using (NameStream stream = r.Ng.NewStream("Ærø", unique: true)) {
      stream.Reserve("ZOË");
      r.Teams(1, new TeamRequest { Faction = "blues", Stream = stream });
      r.Drain(stream, new Request(), "generic", "words", "markov", "set");
      r.Check("a unique stream");
      r.Note(stream.Save());
      r.Check("its saved text");
    }
    r.Keys("generic", 7, new Request { Unique = true });
    r.Keys("words", 960, new Request { Unique = true });
    r.Keys("grammar", Run, new Request { Unique = true, MinLength = 9 });
    r.Check("unique keys");
  }

  static void AmongOthers(Frozen r) {
    var request = new Request();
    request.Avoid["generic"] = new[] { "ANN" };
    request.Avoid["words"] = new[] { "Torley Oakby" };
    request.Avoid["pattern"] = new[] { "Cy" };
    for (int distance = 0; distance <= 3; distance++) {
      using (NameStream stream = r.Ng.NewStream(1, true, distance)) {
        stream.Reserve("El-wick Ashby");
        r.Drain(stream, request, "words", "pattern", "markov", "set");
        r.Note(stream.Save());
      }
    }
    r.Check("avoided parts and distances");
    r.Keys(
        "pattern", Run / 5,
        new Request { Unique = true, Distance = 2, With = { ["generic"] = "ANN" } });
    r.Check("unique keys with a setting");
  }

  public static void Mods() {
    using (Frozen r = WithMods("MODS")) {
      var rows = Enumerable.Range(1, 3000).Select(i => $"\nRow {i},{1 + 90000 / i},{i % 7}");
      r.Ng.LoadString("name,weight,kind" + string.Concat(rows), "large.csv");
      Expect.Items("", r.Ng.LoadMods("mods").Errors);
      foreach (string group in new[] {
                 "tables", "variables", "steps", "modifiers", "JSON", "Tracery"
               }) {
        string table = group == "Tracery" ? "TRACERY_KEYS" : group.ToUpperInvariant();
        r.Generators(table);
        foreach (string[] row in Rows(table, 4))
          r.Keys(row[0], Run / 5, new Request { Stable = true });
        r.Check("stable " + group);
      }
      r.Parts("viking", Run / 5, new Request { Rules = new[] { "short" } });
      r.Check("parts");
      r.Parts(
          "given", Run / 5, new Request { Unique = true, Overflow = "{$name} {$number | roman}" });
      r.Parts("given", Run / 5, new Request { Unique = true, Overflow = "{$name} {letter}{1-99}" });
      r.Parts("word", 72, new Request { Unique = true, Overflow = "New {$name}" });
      r.Check("overflow");
      Expect.Same(ValueOf("the mods' fingerprint"), r.Ng.Fingerprint());
    }
  }

  public static void Conditions() {
    using (Frozen r = Empty()) {
      r.Ng.LoadString(Rows("NICKNAMES", 1).Single()[0], "nick.csv");
      string[][] ages = Rows("AGES", 1);
      for (int i = 0; i < ages.Length; i++) {
        var request = new Request { With = { ["age"] = ages[i][0] } };
        r.Names("nick", Run / 10, request);
        request.With["trait"] = new[] { "brave", i % 2 > 0 ? "cruel" : "child" };
        r.Keys("nick", Run / 10, request);
        request.Stable = true;
        r.Keys("nick", Run / 10, request);
      }
      r.Check("conditions");
    }
  }

  public static void StockPacks() {
    using (Frozen r = Empty()) {
      foreach (string pack in new[] { "culture", "fantasy", "scifi" }) r.Ng.Use(pack);
      string[] rules = { "native", "short", "formal", "full", "citizen", "ruler", "registry" };
      foreach (string[] row in Rows("STOCK", 3)) {
        Expect.Same(row[2], r.Note(r.Ng.Generate(row[0])));
        foreach (string id in r.Ng.ListIds().Where(
                     id => (id + ".").StartsWith(row[0] + ".", System.StringComparison.Ordinal))) {
          r.Names(id, Run / 5);
          r.Names(id, Run / 25, new Request { With = { ["gender"] = "female" } });
          r.Keys(id, Run / 25, new Request());
          r.Keys(id, Run / 25, new Request { Stable = true });
          r.Parts(id, Run / 25, new Request { Rules = rules });
        }
        r.ExpectHash(row[1]);
      }
    }
  }

  public static void Records() {
    using (Frozen r = WithMods("COURT")) {
      Expect.Items("", r.Ng.LoadMods("mods").Errors);
      foreach (string language in new[] { "", "de" }) {
        r.Ng.Language = language;
        Dynasty(r);
        Team team = r.Ng.GenerateTeam(new TeamRequest { Records = true });
        r.Note(team.Record);
        foreach (Member member in team.Members) r.Note(member.Record);
      }
      r.Check("records");
    }
  }

  static void Dynasty(Frozen r) {
    string last = r.Note(r.Ng.Record("ruler"));
    for (int i = 0; i < Run / 10; i++) {
      Request birth = new Request(), marriage = new Request();
      if (i % 8 > 0) birth.Inherit["house"] = new Heirloom(last, "house");
      if (i % 2 > 0) marriage.With["gender"] = "male";
      last = r.Note(r.Ng.Record(r.Note(r.Ng.Record("ruler", birth)), marriage));
      r.Note(r.Ng.RecallParts(last, new RecallOptions { Rule = "full", Language = "" }));
      r.Note(r.Ng.RecallParts(last, new RecallOptions { Rule = "full", Language = "de" }));
    }
  }
}
