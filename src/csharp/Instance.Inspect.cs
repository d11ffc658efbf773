// Questions about the data. None changes it, or moves a sequence.
namespace Namegen {
using System;
using System.Collections.Generic;

public sealed partial class Instance {
  public bool Has(string id) {
    using (Begin()) return Native.namegen_has(ng, arena.Text(id, nameof(id))) != 0;
  }

  public string[] ListIds() {
    using (Begin()) return TextsOf(Native.namegen_list_ids(ng, out IntPtr ids), ids);
  }

  public string[] ListFactions() {
    using (Begin()) return TextsOf(Native.namegen_list_factions(ng, out IntPtr factions), factions);
  }

  public string[] ListPacks() {
    using (Begin()) return TextsOf(Native.namegen_list_packs(ng, out IntPtr packs), packs);
  }

  /// <summary>The tags that loaded packs have translations for.</summary>
  public string[] ListLanguages() {
    using (Begin()) return TextsOf(Native.namegen_list_languages(ng, out IntPtr tags), tags);
  }

  /// <summary>The mods in a folder, in load order. It loads nothing.</summary>
  public ModInfo[] ListMods(string folder, LoadOptions options = null, string pack = null) {
    using (Begin()) {
      namegen_load_options native = ToNative(options);
      Status status = Native.namegen_list_mods_with(
          ng, Caller(pack), arena.Text(folder, nameof(folder)), ref native, out IntPtr result);
      return ResultOf(
          status, result,
          (namegen_list mods) =>
              Copy.Array(mods.items, mods.count, (namegen_mod mod) => new ModInfo(mod)));
    }
  }

  public GeneratorInfo GetInfo(string id) {
    using (Begin()) {
      Status status = Native.namegen_get_info(ng, arena.Text(id, nameof(id)), out IntPtr result);
      return ResultOf(status, result, (namegen_info info) => new GeneratorInfo(info));
    }
  }

  public FactionInfo GetFaction(string id) {
    using (Begin()) {
      Status status = Native.namegen_get_faction(ng, arena.Text(id, nameof(id)), out IntPtr result);
      return ResultOf(status, result, (namegen_faction faction) => new FactionInfo(faction));
    }
  }

  /// <summary>The lines that could give a name, if it was made with these settings.</summary>
  public Origin[] Explain(string id, string name, IReadOnlyDictionary<string, object> with = null) {
    using (Begin()) {
      Status status = Native.namegen_explain_with(
          ng, arena.Text(id, nameof(id)), arena.Text(name, nameof(name)),
          Settings.ToNative(arena, with), out IntPtr result);
      return ResultOf<namegen_list, Origin[]>(status, result, Copy.Origins);
    }
  }

  public Origin[] ExplainRecord(string record) {
    using (Begin()) {
      Status status =
          Native.namegen_explain_record(ng, arena.Text(record, nameof(record)), out IntPtr result);
      return ResultOf<namegen_list, Origin[]>(status, result, Copy.Origins);
    }
  }

  /// <summary>The same in two instances just when their data and blocked text are.</summary>
  public string Fingerprint() {
    using (Begin()) return TextOf(Native.namegen_fingerprint(ng, out IntPtr text), text);
  }

  /// <summary>The first blocked string that a text holds, or null.</summary>
  public string FindBlocked(string text) {
    using (Begin()) return TextOf(
        Native.namegen_find_blocked(ng, arena.Text(text, nameof(text)), out IntPtr blocked),
        blocked);
  }

  /// <summary>Tries a file, a pack or a folder of mods, and keeps none of it.</summary>
  public Report Check(string path, LoadOptions options = null) {
    using (Begin()) {
      namegen_load_options native = ToNative(options);
      return ReportOf(
          Native.namegen_check_with(
              ng, arena.Text(path, nameof(path)), ref native, out IntPtr report),
          report);
    }
  }

  /// <summary>Describes this many names, or 100,000, and looks for a file's words.</summary>
  public AuditReport Audit(string id, int count = 0, string wordsPath = null) {
    using (Begin()) {
      var options = new namegen_audit_options {
        count = (IntPtr)Arena.Count(count, nameof(count)), words = arena.Text(wordsPath)
      };
      Status status =
          Native.namegen_audit(ng, arena.Text(id, nameof(id)), ref options, out IntPtr result);
      return ResultOf(status, result, (namegen_audit_report report) => new AuditReport(report));
    }
  }

  /// <summary>The end of a path that is fit to show to players.</summary>
  public string ShortPath(string path) {
    using (Begin()) return Copy.Text(Native.namegen_short_path(ng, arena.Text(path, nameof(path))));
  }
}
}
