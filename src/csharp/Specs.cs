// Data that a game adds from code, and the options of loading.
namespace Namegen {
using System;
using System.Collections.Generic;

public enum Kind { List, Words, Hat, Alias, Grammar, Markov, Set }

/// <summary>One word of a name, as the pieces that it is made of.</summary>
public sealed class Word {
  public IEnumerable<string> Prefix { get; set; }
  public IEnumerable<string> Syllable { get; set; }
  public IEnumerable<string> Suffix { get; set; }
}

/// <summary>A generator's data. Other kinds come from LoadString.</summary>
public sealed class Spec {
  Kind kind;
  string[] entries;
  Word[] words;
  IReadOnlyDictionary<string, string>[] rows;
  uint order, minLength, maxLength;

  Spec() {
  }

  public static Spec
  List(params string[] entries) => new Spec { entries = Arena.Required(entries, nameof(entries)) };

  /// <summary>Each row has the key "name", and may have "weight" and any others.</summary>
  public static Spec Rows(params IReadOnlyDictionary<string, string>[] rows) => new Spec {
    rows = Arena.Required(rows, nameof(rows))
  };

  public static Spec Words(params Word[] words) =>
      new Spec { kind = Kind.Words, words = Arena.Required(words, nameof(words)) };

  public static Spec Alias(string id) =>
      new Spec { kind = Kind.Alias, entries = new[] { Arena.Required(id, nameof(id)) } };

  public static Spec
  Markov(string[] samples, int order = 0, int minLength = 0, int maxLength = 0) => new Spec {
    kind = Kind.Markov,
    entries = Arena.Required(samples, nameof(samples)),
    order = Arena.Count(order, nameof(order)),
    minLength = Arena.Count(minLength, nameof(minLength)),
    maxLength = Arena.Count(maxLength, nameof(maxLength)),
  };

  internal static namegen_spec ToNative(Arena arena, Spec spec) {
    Arena.Required(spec, nameof(spec));
    namegen_list words = arena.List(
        spec.words, (into, word) => new namegen_word {
          prefix = into.Texts(word?.Prefix),
          syllable = into.Texts(word?.Syllable),
          suffix = into.Texts(word?.Suffix),
        });
    namegen_list rows = arena.List(spec.rows, (into, row) => into.Pairs(row));
    return new namegen_spec {
      kind = spec.kind,
      entries = arena.Texts(spec.entries),
      words = words.items,
      word_count = words.count,
      order = spec.order,
      rows = rows.items,
      row_count = rows.count,
      min_length = spec.minLength,
      max_length = spec.maxLength,
    };
  }
}

public sealed class LoadOptions {
  /// <summary>For Load: the pack's name.</summary>
  public string Name { get; set; }
  /// <summary>Loads a mod's files, and passes over its names.lua.</summary>
  public bool NoScripts { get; set; }
  /// <summary>For LoadMods: just these mods, in this order.</summary>
  public IEnumerable<string> Only { get; set; }
  /// <summary>Lets a link lead out of its mod, and so show players any file.</summary>
  public bool FollowLinks { get; set; }

  internal namegen_load_options ToNative(Arena arena) => new namegen_load_options {
    name = arena.Text(Name),
    no_scripts = Arena.Flag(NoScripts),
    only = Only == null ? IntPtr.Zero : arena.Pin(new[] { arena.Texts(Only) }),
    follow_links = Arena.Flag(FollowLinks),
  };
}
}
