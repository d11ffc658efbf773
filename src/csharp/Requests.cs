// The options of calls that give names. Zero and null are the defaults, as in namegen.h.
namespace Namegen {
using System.Collections.Generic;
using System.Globalization;

/// <summary>A seed or a key: a string, or a whole number, which means its decimal text.</summary>
public struct KeyText {
  internal string Text;

  public static implicit operator KeyText(string text) => new KeyText { Text = text };
  public static implicit
  operator KeyText(long number) => number.ToString(CultureInfo.InvariantCulture);
  public static implicit
  operator KeyText(ulong number) => number.ToString(CultureInfo.InvariantCulture);
  // Without these, a smaller type couldn't choose between the two above.
  public static implicit operator KeyText(int number) => (long)number;
  public static implicit operator KeyText(uint number) => (long)number;
  public static implicit operator KeyText(ushort number) => (long)number;

  public override string ToString() => Text ?? "";
}

/// <summary>A part of a record's name, or all of it, to hand on.</summary>
public sealed class Heirloom {
  public Heirloom(string record, string part = null) {
    Record = record;
    Part = part;
  }

  public string Record { get; }
  public string Part { get; }
}

/// <summary>What every call that gives a name takes.</summary>
public abstract class NameOptions {
  Dictionary<string, object> with;
  Dictionary<string, Heirloom> inherit;

  /// <summary>Settings. Each is a string, a number, or an array or other list of those.</summary>
  public Dictionary<string, object> With {
    get { return with ?? (with = new Dictionary<string, object>()); }
    set { with = value; }
  }
  /// <summary>More settings, from records.</summary>
  public Dictionary<string, Heirloom> Inherit {
    get { return inherit ?? (inherit = new Dictionary<string, Heirloom>()); }
    set { inherit = value; }
  }
  /// <summary>For calls that give parts: rules of the grammar to add to them.</summary>
  public IEnumerable<string> Rules { get; set; }

  internal namegen_list WithIn(Arena arena) => Settings.ToNative(arena, with);

  internal namegen_list InheritIn(Arena arena) => arena.List(
      inherit, (into, pair) => new namegen_heirloom {
        key = into.Text(pair.Key),
        record = into.Text(pair.Value?.Record),
        part = into.Text(pair.Value?.Part),
      });
}

/// <summary>What every call that draws a name takes.</summary>
public abstract class DrawOptions : NameOptions {
  Dictionary<string, string[]> avoid;

  /// <summary>Default: the instance's own sequence.</summary>
  public NameStream Stream { get; set; }
  /// <summary>Makes the result a function of the seed, the id and this. Takes no step.</summary>
  public KeyText Key { get; set; }
  /// <summary>No part of the name with one of these keys has one of its texts.</summary>
  public Dictionary<string, string[]> Avoid {
    get { return avoid ?? (avoid = new Dictionary<string, string[]>()); }
    set { avoid = value; }
  }

  internal namegen_list AvoidIn(Arena arena) => avoid == null ? default(namegen_list)
                                                              : arena.Pairs(AvoidedPairs());

  IEnumerable<KeyValuePair<string, string>> AvoidedPairs() {
    foreach (KeyValuePair<string, string[]> part in avoid) {
      foreach (string text in part.Value ?? new string[] { null })
        yield return new KeyValuePair<string, string>(part.Key, text);
    }
  }
}

public sealed class Request : DrawOptions {
  /// <summary>Only this word, from 1.</summary>
  public int Word { get; set; }
  /// <summary>In code points.</summary>
  public int MinLength { get; set; }
  public int MaxLength { get; set; }
  public string StartsWith { get; set; }
  /// <summary>For many names: they all differ. For one: no other key has its name.</summary>
  public bool Unique { get; set; }
  /// <summary>With Unique: how many edits apart any two names are.</summary>
  public int Distance { get; set; }
  /// <summary>An id or a pattern that makes more names once all are taken.</summary>
  public string Overflow { get; set; }
  /// <summary>With Key: an edit of the data renames few keys.</summary>
  public bool Stable { get; set; }

  internal namegen_request ToNative(Arena arena) => new namegen_request {
    stream = arena.Stream(Stream),
    key = arena.Text(Key.Text),
    word = Arena.Count(Word, nameof(Word)),
    min_length = Arena.Count(MinLength, nameof(MinLength)),
    max_length = Arena.Count(MaxLength, nameof(MaxLength)),
    starts_with = arena.Text(StartsWith),
    unique = Arena.Flag(Unique),
    with = WithIn(arena),
    overflow = arena.Text(Overflow),
    rules = arena.Texts(Rules),
    stable = Arena.Flag(Stable),
    inherit = InheritIn(arena),
    avoid = AvoidIn(arena),
    distance = Arena.Count(Distance, nameof(Distance)),
  };
}

public sealed class TeamRequest : DrawOptions {
  /// <summary>Default: any.</summary>
  public string Faction { get; set; }
  /// <summary>Default: 8.</summary>
  public int Size { get; set; }
  /// <summary>Gives each member its parts.</summary>
  public bool Parts { get; set; }
  /// <summary>Gives the team's name and each member a record.</summary>
  public bool Records { get; set; }

  internal namegen_team_request ToNative(Arena arena) => new namegen_team_request {
    faction = arena.Text(Faction), size = Arena.Count(Size, nameof(Size)),
    stream = arena.Stream(Stream), key = arena.Text(Key.Text),
    with = WithIn(arena),          parts = Arena.Flag(Parts),
    rules = arena.Texts(Rules),    inherit = InheritIn(arena),
    records = Arena.Flag(Records), avoid = AvoidIn(arena),
  };
}

public sealed class RecallOptions : NameOptions {
  /// <summary>Gives this rule of the name's grammar in place of the name.</summary>
  public string Rule { get; set; }
  /// <summary>For this call alone. "" is none. Default: the instance's.</summary>
  public string Language { get; set; }

  internal namegen_recall_options ToNative(Arena arena) => new namegen_recall_options {
    rule = arena.Text(Rule),         with = WithIn(arena),       inherit = InheritIn(arena),
    language = arena.Text(Language), rules = arena.Texts(Rules),
  };
}
}
