// Names, as calls give them. Text that is absent is null.
namespace Namegen {
using System.Collections.Generic;

/// <summary>A name, and each rule, id and input that it used, with its text.</summary>
public sealed class NameParts {
  internal NameParts(string name, IReadOnlyDictionary<string, string> parts) {
    Name = name;
    Parts = parts;
  }

  public string Name { get; }
  public IReadOnlyDictionary<string, string> Parts { get; }

  public override string ToString() => Name;
}

/// <summary>A name, and the text to save, which says who it is.</summary>
public sealed class Recorded {
  internal Recorded(namegen_recorded native) {
    Name = Copy.Text(native.name);
    Record = Copy.Text(native.record);
  }

  public string Name { get; }
  public string Record { get; }

  public override string ToString() => Name;
}

public sealed class Member {
  internal Member(namegen_member native) {
    Name = Copy.Text(native.name);
    Hat = Copy.Text(native.hat);
    Slot = Copy.Text(native.slot);
    Parts = Copy.Pairs(native.parts);
    Record = Copy.Text(native.record);
  }

  public string Name { get; }
  public string Hat { get; }
  public string Slot { get; }
  /// <summary>Empty unless they were asked for.</summary>
  public IReadOnlyDictionary<string, string> Parts { get; }
  /// <summary>Null unless it was asked for.</summary>
  public string Record { get; }

  public override string ToString() => Name;
}

public sealed class Team {
  internal Team(namegen_team native) {
    Name = Copy.Text(native.name);
    Faction = Copy.Text(native.faction);
    Members = Copy.Array(native.members, native.size, (namegen_member item) => new Member(item));
    Record = Copy.Text(native.record);
  }

  public string Name { get; }
  public string Faction { get; }
  public Member[] Members { get; }
  /// <summary>Of its name. Null unless it was asked for.</summary>
  public string Record { get; }

  public override string ToString() => Name;
}
}
