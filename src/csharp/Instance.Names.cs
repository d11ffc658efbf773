// Asking for names, teams and records.
namespace Namegen {
using System;

public enum Charset { None, Ascii, Latin1 }

public sealed partial class Instance {
  /// <summary>Restarts the instance's sequence.</summary>
  public void Seed(KeyText seed) {
    using (Begin()) Native.namegen_seed(ng, arena.Text(seed.Text, nameof(seed)));
  }

  /// <summary>A name from a generator, or from a pattern such as "{elf} of {town}".</summary>
  public string Generate(string id, Request request = null) {
    using (Begin()) {
      namegen_request native = ToNative(request);
      return NameOf(
          Native.namegen_generate(ng, arena.Text(id, nameof(id)), ref native, arena.Name));
    }
  }

  public string[] GenerateMany(string id, int count, Request request = null) {
    using (Begin()) {
      namegen_request native = ToNative(request);
      var size = (IntPtr)Arena.Count(count, nameof(count));
      return TextsOf(
          Native.namegen_generate_many(
              ng, arena.Text(id, nameof(id)), size, ref native, out IntPtr names),
          names);
    }
  }

  public NameParts GenerateParts(string id, Request request = null) {
    using (Begin()) {
      namegen_request native = ToNative(request);
      return PartsOf(
          Native.namegen_generate_parts(
              ng, arena.Text(id, nameof(id)), ref native, arena.Name, out IntPtr parts),
          parts);
    }
  }

  public NameParts[] GenerateManyParts(string id, int count, Request request = null) {
    using (Begin()) {
      namegen_request native = ToNative(request);
      var size = (IntPtr)Arena.Count(count, nameof(count));
      Status status = Native.namegen_generate_many_parts(
          ng, arena.Text(id, nameof(id)), size, ref native, out IntPtr result);
      return ResultOf(status, result, (namegen_batch batch) => {
        string[] names = Copy.Texts(batch.names);
        int i = 0;
        return Copy.Array(
            batch.parts, batch.names.count,
            (namegen_list parts) => new NameParts(names[i++], Copy.Pairs(parts)));
      });
    }
  }

  public Team GenerateTeam(TeamRequest request = null) {
    using (Begin()) {
      namegen_team_request native = (request ?? new TeamRequest()).ToNative(arena);
      Status status = Native.namegen_generate_team(ng, ref native, out IntPtr result);
      return ResultOf(status, result, (namegen_team team) => new Team(team));
    }
  }

  /// <summary>A name with its record. For a record, the same person with other settings.</summary>
  public Recorded Record(string id, Request request = null) {
    using (Begin()) {
      namegen_request native = ToNative(request);
      Status status =
          Native.namegen_record(ng, arena.Text(id, nameof(id)), ref native, out IntPtr result);
      return ResultOf(status, result, (namegen_recorded recorded) => new Recorded(recorded));
    }
  }

  /// <summary>A record's name, in any language or form.</summary>
  public string Recall(string record, RecallOptions options = null) {
    using (Begin()) {
      namegen_recall_options native = (options ?? new RecallOptions()).ToNative(arena);
      return NameOf(
          Native.namegen_recall(ng, arena.Text(record, nameof(record)), ref native, arena.Name));
    }
  }

  public NameParts RecallParts(string record, RecallOptions options = null) {
    using (Begin()) {
      namegen_recall_options native = (options ?? new RecallOptions()).ToNative(arena);
      return PartsOf(
          Native.namegen_recall_parts(
              ng, arena.Text(record, nameof(record)), ref native, arena.Name, out IntPtr parts),
          parts);
    }
  }

  /// <summary>Writes a name in a font's letters: those of the charset, and these.</summary>
  public string Respell(string name, Charset charset = Charset.Ascii, string characters = null) {
    using (Begin()) {
      var font = new namegen_font {
        charset = charset, characters = arena.Texts(new[] { characters ?? "" })
      };
      return NameOf(
          Native.namegen_respell(ng, arena.Text(name, nameof(name)), ref font, arena.Name));
    }
  }

  /// <summary>Makes all calls from now on share this much work. 0 ends that.</summary>
  public void LimitWork(ulong work) {
    using (Begin()) Require(Native.namegen_limit_work(ng, work));
  }

  /// <summary>The language that names are written in, as a tag such as "pt-BR", or null.</summary>
  public string Language {
    get { using (Begin()) return Copy.Text(Native.namegen_language(ng)); }
    set { using (Begin()) Require(Native.namegen_set_language(ng, arena.Text(value))); }
  }

  namegen_request ToNative(Request request) => request == null ? default(namegen_request)
                                                               : request.ToNative(arena);

  NameParts PartsOf(Status status, IntPtr result) => ResultOf(
      status, result, (namegen_list parts) => new NameParts(arena.ReadName(), Copy.Pairs(parts)));
}
}
