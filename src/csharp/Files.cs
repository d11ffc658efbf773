// A game's own file system, as for mods inside its archives.
namespace Namegen {
using System.Collections.Generic;

public enum FileType { Missing, File, Folder, Other }

public struct FileStat {
  public FileType Type { get; set; }
  public long Size { get; set; }
  /// <summary>Nanoseconds since 1970. With 0, Poll reads files to compare them.</summary>
  public long Modified { get; set; }
  /// <summary>A number that changes with every write, or 0 if there is none.</summary>
  public ulong Revision { get; set; }

  internal namegen_stat ToNative() => new namegen_stat {
    type = Type, size = checked((ulong)Size), modified = Modified, revision = Revision
  };
}

/// <summary>Files without links. Paths have / between their parts. Throw to fail.</summary>
public interface IFileSystem {
  /// <summary>A path that isn't there is no failure: its type is Missing.</summary>
  FileStat Stat(string path);
  /// <summary>The bare names in a folder, not their paths, in any order.</summary>
  IEnumerable<string> List(string path);
  byte[] Read(string path);
}

/// <summary>Files that may have links, which must be kept inside their mods.</summary>
public interface ILinkedFileSystem : IFileSystem {
  /// <summary>The absolute path, with all links followed. "." is the working folder.</summary>
  string Resolve(string path);
}
}
