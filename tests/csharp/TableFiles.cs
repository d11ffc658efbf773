// A file system that is a table from path to text.
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Namegen;

class TableFiles : Dictionary<string, string>, IFileSystem {
  public FileStat Stat(string path) {
    if (ContainsKey(path))
      return new FileStat { Type = FileType.File, Size = Encoding.UTF8.GetByteCount(this[path]) };
    return new FileStat { Type = List(path).Any() ? FileType.Folder : FileType.Missing };
  }

  public IEnumerable<string> List(string path) =>
      Keys.Where(key => key.StartsWith(path + "/", System.StringComparison.Ordinal))
          .Select(key => key.Substring(path.Length + 1).Split('/')[0])
          .Distinct();

  public virtual byte[] Read(string path) => Encoding.UTF8.GetBytes(this[path]);

  public Instance Open() => new Instance(new InstanceOptions { Files = this, NoBuiltin = true });
}
