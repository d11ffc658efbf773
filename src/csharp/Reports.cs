// What loading, checking and looking inside give. Text that is absent is null.
namespace Namegen {
public enum Severity { Error, Warning }

/// <summary>An error or a warning, in parts.</summary>
public sealed class Problem {
  internal Problem(namegen_problem native) {
    Code = Copy.CString(native.code);
    Severity = native.severity;
    File = Copy.Text(native.file);
    Line = (int)native.line;
    Text = Copy.Text(native.text);
  }

  public string Code { get; }
  public Severity Severity { get; }
  public string File { get; }
  /// <summary>0 for the whole file.</summary>
  public int Line { get; }
  public string Text { get; }
}

/// <summary>The mod By replaces this generator of the mod Pack.</summary>
public sealed class Replacement {
  internal Replacement(namegen_replacement native) {
    Id = Copy.Text(native.id);
    Pack = Copy.Text(native.pack);
    By = Copy.Text(native.by);
  }

  public string Id { get; }
  public string Pack { get; }
  public string By { get; }
}

public sealed class Report {
  internal Report(namegen_report native) {
    Loaded = Copy.Texts(native.loaded);
    Removed = Copy.Texts(native.removed);
    Ids = Copy.Texts(native.ids);
    Errors = Copy.Texts(native.errors);
    Warnings = Copy.Texts(native.warnings);
    Problems = Copy.Problems(native.problems);
    Replaced = Copy.Array(
        native.replaced, native.replaced_count,
        (namegen_replacement item) => new Replacement(item));
  }

  /// <summary>Packs.</summary>
  public string[] Loaded { get; }
  public string[] Removed { get; }
  /// <summary>What those packs define, extend or remove from.</summary>
  public string[] Ids { get; }
  /// <summary>Each reads file:line: cause.</summary>
  public string[] Errors { get; }
  public string[] Warnings { get; }
  /// <summary>The errors and then the warnings.</summary>
  public Problem[] Problems { get; }
  public Replacement[] Replaced { get; }
}

public sealed class GeneratorInfo {
  internal GeneratorInfo(namegen_info native) {
    Id = Copy.Text(native.id);
    Pack = Copy.Text(native.pack);
    File = Copy.Text(native.file);
    Kind = native.kind;
    Words = (int)native.words;
    Count = native.count;
    Inputs = Copy.Texts(native.inputs);
    Columns = Copy.Texts(native.columns);
  }

  public string Id { get; }
  public string Pack { get; }
  public string File { get; }
  public Kind Kind { get; }
  public int Words { get; }
  /// <summary>Of combinations. Infinite if unbounded.</summary>
  public double Count { get; }
  /// <summary>The settings that a request must have.</summary>
  public string[] Inputs { get; }
  public string[] Columns { get; }
}

public sealed class FactionInfo {
  internal FactionInfo(namegen_faction native) {
    TeamNames = Copy.Text(native.team_names);
    Hats = Copy.Text(native.hats);
    Slots = Copy.Texts(native.slots);
    Ids = Copy.Texts(native.ids);
  }

  /// <summary>A generator's id, as are the others.</summary>
  public string TeamNames { get; }
  public string Hats { get; }
  public string[] Slots { get; }
  /// <summary>For each slot.</summary>
  public string[] Ids { get; }
}

public sealed class ModInfo {
  internal ModInfo(namegen_mod native) {
    Name = Copy.Text(native.name);
    Path = Copy.Text(native.path);
    Description = Copy.Text(native.description);
    Depends = Copy.Texts(native.depends);
    OptionalDepends = Copy.Texts(native.optional_depends);
    Loaded = native.loaded != 0;
  }

  public string Name { get; }
  public string Path { get; }
  public string Description { get; }
  public string[] Depends { get; }
  public string[] OptionalDepends { get; }
  public bool Loaded { get; }
}

/// <summary>A piece of a name, and where it came from.</summary>
public sealed class Origin {
  internal Origin(namegen_part native) {
    Text = Copy.Text(native.text);
    Pack = Copy.Text(native.pack);
    File = Copy.Text(native.file);
    Line = (int)native.line;
  }

  public string Text { get; }
  public string Pack { get; }
  public string File { get; }
  /// <summary>0 if no line holds the text.</summary>
  public int Line { get; }
}

public sealed class Frequency {
  internal Frequency(namegen_frequency native) {
    Name = Copy.Text(native.name);
    Count = (int)native.count;
  }

  public string Name { get; }
  public int Count { get; }
}

public enum WordPlace { WholeWord, InsideAWord, AcrossWords }

/// <summary>A word that an audit was to look for, and found.</summary>
public sealed class Finding {
  internal Finding(namegen_finding native) {
    Word = Copy.Text(native.word);
    Place = native.place;
    Count = (int)native.count;
    Example = Copy.Text(native.example);
    Lines = Copy.Origins(native.lines);
  }

  public string Word { get; }
  public WordPlace Place { get; }
  public int Count { get; }
  public string Example { get; }
  /// <summary>The parts of the example that spell the word.</summary>
  public Origin[] Lines { get; }
}

public sealed class AuditReport {
  internal AuditReport(namegen_audit_report native) {
    Count = (int)native.count;
    Different = (int)native.different;
    Shortest = (int)native.shortest;
    Longest = (int)native.longest;
    LikelyRepeat = (long)native.likely_repeat;
    Commonest = Copy.Array(
        native.commonest, native.commonest_count, (namegen_frequency item) => new Frequency(item));
    WordCount = (int)native.word_count;
    Findings = Copy.Array(
        native.findings, native.finding_count, (namegen_finding item) => new Finding(item));
    Warnings = Copy.Texts(native.warnings);
    Problems = Copy.Problems(native.problems);
    Letters = Copy.Text(native.letters);
  }

  public int Count { get; }
  public int Different { get; }
  public int Shortest { get; }
  public int Longest { get; }
  /// <summary>How many names give even odds of a repeat. 0 if none came twice.</summary>
  public long LikelyRepeat { get; }
  public Frequency[] Commonest { get; }
  public int WordCount { get; }
  public Finding[] Findings { get; }
  /// <summary>About the file of words.</summary>
  public string[] Warnings { get; }
  public Problem[] Problems { get; }
  /// <summary>Each character that the names hold.</summary>
  public string Letters { get; }
}
}
