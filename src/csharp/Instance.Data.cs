// Adding data, and following its changes. `pack` is one from OpenPack, which then owns the data.
namespace Namegen {
using System;
using System.Collections.Generic;
using System.Text;

public sealed partial class Instance {
  /// <summary>Loads a file, a folder or a zip, as one pack.</summary>
  public Report Load(string path, LoadOptions options = null, string pack = null) {
    using (Begin()) {
      namegen_load_options native = ToNative(options);
      return ReportOf(
          Native.namegen_load(
              ng, Caller(pack), arena.Text(path, nameof(path)), ref native, out IntPtr report),
          report);
    }
  }

  /// <summary>Loads each mod in a folder. Broken ones are left out, and reported.</summary>
  public Report LoadMods(string folder, LoadOptions options = null, string pack = null) {
    using (Begin()) {
      namegen_load_options native = ToNative(options);
      return ReportOf(
          Native.namegen_load_mods(
              ng, Caller(pack), arena.Text(folder, nameof(folder)), ref native, out IntPtr report),
          report);
    }
  }

  /// <summary>Loads a file's bytes. Its name gives the id and the format. Not for a zip.</summary>
  public Report LoadBytes(byte[] bytes, string fileName, string pack = null) {
    using (Begin()) {
      return ReportOf(
          Native.namegen_load_string(
              ng, Caller(pack), arena.Bytes(Arena.Required(bytes, nameof(bytes))),
              arena.Text(fileName, nameof(fileName)), out IntPtr report),
          report);
    }
  }

  public Report LoadString(string text, string fileName, string pack = null) =>
      LoadBytes(Encoding.UTF8.GetBytes(Arena.Required(text, nameof(text))), fileName, pack);

  /// <summary>Adds a stock pack: "culture", "fantasy", "scifi" or "tongues".</summary>
  public Report Use(string name, string pack = null) {
    using (Begin()) {
      return ReportOf(
          Native.namegen_use(ng, Caller(pack), arena.Text(name, nameof(name)), out IntPtr report),
          report);
    }
  }

  public void Define(string id, Spec spec, string pack = null) {
    using (Begin()) {
      namegen_spec native = Spec.ToNative(arena, spec);
      Require(Native.namegen_define(ng, Caller(pack), arena.Text(id, nameof(id)), ref native));
    }
  }

  public void Extend(string id, Spec spec, string pack = null) {
    using (Begin()) {
      namegen_spec native = Spec.ToNative(arena, spec);
      Require(Native.namegen_extend(ng, Caller(pack), arena.Text(id, nameof(id)), ref native));
    }
  }

  public void Remove(string id, IEnumerable<string> entries, string pack = null) {
    using (Begin()) Require(Native.namegen_remove(
        ng, Caller(pack), arena.Text(id, nameof(id)), arena.Texts(entries, nameof(entries))));
  }

  /// <summary>The slots are "team_names", "hats", "default" and any others.</summary>
  public void AddFaction(string id, IReadOnlyDictionary<string, Spec> slots, string pack = null) {
    using (Begin()) {
      namegen_list native = arena.List(
          Arena.Required(slots, nameof(slots)), (into, slot) => new namegen_slot {
            name = into.Text(slot.Key), spec = Spec.ToNative(into, slot.Value)
          });
      Require(Native.namegen_add_faction(
          ng, Caller(pack), arena.Text(id, nameof(id)), native.items, native.count));
    }
  }

  /// <summary>Keeps each string, in any letter case, out of all later names.</summary>
  public void Block(IEnumerable<string> strings, string pack = null) {
    using (Begin())
        Require(Native.namegen_block(ng, Caller(pack), arena.Texts(strings, nameof(strings))));
  }

  /// <summary>The same, but only as whole words.</summary>
  public void BlockWords(IEnumerable<string> words, string pack = null) {
    using (Begin())
        Require(Native.namegen_block_words(ng, Caller(pack), arena.Texts(words, nameof(words))));
  }

  /// <summary>Spares whole words from blocked text that lies inside them.</summary>
  public void Allow(IEnumerable<string> words, string pack = null) {
    using (Begin())
        Require(Native.namegen_allow(ng, Caller(pack), arena.Texts(words, nameof(words))));
  }

  /// <summary>Adds an empty pack, or empties it. Its paths are relative to the folder.</summary>
  public void OpenPack(string name, string folder = null) {
    using (Begin())
        Require(Native.namegen_open_pack(ng, arena.Text(name, nameof(name)), arena.Text(folder)));
  }

  public Report Unload(string pack) {
    using (Begin()) return ReportOf(
        Native.namegen_unload(ng, arena.Text(pack, nameof(pack)), out IntPtr report), report);
  }

  /// <summary>For every frame. Null unless a pack changed or newly failed.</summary>
  public Report Poll() {
    using (Begin()) return ReportOf(Native.namegen_poll(ng, out IntPtr report), report);
  }

  /// <summary>Reads a pack again, or all of them.</summary>
  public Report Reload(string pack = null) => Reload(pack, out bool _);

  /// <summary>Also tells whether a pack changed or newly failed.</summary>
  public Report Reload(string pack, out bool hasNews) {
    using (Begin()) {
      Status status = Native.namegen_reload(ng, arena.Text(pack), out IntPtr report, out byte news);
      hasNews = news != 0;
      return ReportOf(status, report);
    }
  }

  IntPtr Caller(string pack) => arena.Pin(new[] { new namegen_caller { pack = arena.Text(pack) } });

  namegen_load_options
  ToNative(LoadOptions options) => (options ?? new LoadOptions()).ToNative(arena);
}
}
