// The structs of namegen.h and namegen_lua.h, field for field. A bool is a byte and a size is an
// IntPtr, so that the runtime passes each as it stands.
#pragma warning disable 649 // The library sets the fields of results.
namespace Namegen {
using System;

internal struct namegen_text {
  public IntPtr bytes, length;
}

// Also each other struct of a pointer and a count, such as namegen_pairs.
internal struct namegen_list {
  public IntPtr items, count;
}

internal struct namegen_pair {
  public namegen_text key, text;
}

internal struct namegen_allocator {
  public IntPtr reallocate, user;
}

internal struct namegen_stat {
  public FileType type;
  public ulong size;
  public long modified;
  public ulong revision;
}

internal struct namegen_files {
  public IntPtr stat, list, read, resolve, user;
}

internal struct namegen_options {
  public byte no_builtin;
  public namegen_allocator allocator;
  public namegen_files files;
  public IntPtr run_script, clock, user, max_pack_bytes;
}

internal struct namegen_heirloom {
  public namegen_text key, record, part;
}

internal struct namegen_request {
  public IntPtr stream;
  public namegen_text key;
  public uint word, min_length, max_length;
  public namegen_text starts_with;
  public byte unique;
  public namegen_list with;
  public namegen_text overflow;
  public namegen_list rules;
  public byte stable;
  public namegen_list inherit, avoid;
  public uint distance;
}

internal struct namegen_team_request {
  public namegen_text faction;
  public uint size;
  public IntPtr stream;
  public namegen_text key;
  public namegen_list with;
  public byte parts;
  public namegen_list rules, inherit;
  public byte records;
  public namegen_list avoid;
}

internal struct namegen_member {
  public namegen_text name, hat, slot;
  public namegen_list parts;
  public namegen_text record;
}

internal struct namegen_team {
  public namegen_text name, faction;
  public IntPtr members, size;
  public namegen_text record;
}

internal struct namegen_batch {
  public namegen_list names;
  public IntPtr parts;
}

internal struct namegen_recorded {
  public namegen_text record, name;
}

internal struct namegen_recall_options {
  public namegen_text rule;
  public namegen_list with, inherit;
  public namegen_text language;
  public namegen_list rules;
}

internal struct namegen_stream_options {
  public namegen_text seed;
  public byte unique;
  public uint distance;
}

internal struct namegen_caller {
  public namegen_text pack, file;
  public uint line;
}

internal struct namegen_replacement {
  public namegen_text id, pack, by;
}

internal struct namegen_problem {
  public IntPtr code;
  public Severity severity;
  public namegen_text file;
  public uint line;
  public namegen_text text;
}

internal struct namegen_report {
  public namegen_list loaded, removed, ids, errors, warnings, problems;
  public IntPtr replaced, replaced_count;
}

internal struct namegen_load_options {
  public namegen_text name;
  public byte no_scripts;
  public IntPtr only;
  public byte follow_links;
}

internal struct namegen_word {
  public namegen_list prefix, syllable, suffix;
}

internal struct namegen_spec {
  public Kind kind;
  public namegen_list entries;
  public IntPtr words, word_count;
  public uint order;
  public IntPtr rows, row_count;
  public uint min_length, max_length;
}

internal struct namegen_slot {
  public namegen_text name;
  public namegen_spec spec;
}

internal struct namegen_info {
  public namegen_text id, pack, file;
  public Kind kind;
  public uint words;
  public double count;
  public namegen_list inputs, columns;
}

internal struct namegen_faction {
  public namegen_text team_names, hats;
  public namegen_list slots, ids;
}

internal struct namegen_part {
  public namegen_text text, pack, file;
  public uint line;
}

internal struct namegen_mod {
  public namegen_text name, path, description;
  public namegen_list depends, optional_depends;
  public byte loaded;
}

internal struct namegen_audit_options {
  public IntPtr count;
  public namegen_text words;
}

internal struct namegen_frequency {
  public namegen_text name;
  public IntPtr count;
}

internal struct namegen_finding {
  public namegen_text word;
  public WordPlace place;
  public IntPtr count;
  public namegen_text example;
  public namegen_list lines;
}

internal struct namegen_audit_report {
  public IntPtr count, different, shortest, longest, likely_repeat, commonest, commonest_count,
      word_count, findings, finding_count;
  public namegen_list warnings, problems;
  public namegen_text letters;
}

internal struct namegen_font {
  public Charset charset;
  public namegen_list characters;
}

internal struct namegen_command {
  public namegen_text name, help;
  public byte admin;
  public IntPtr run, user;
}
}
#pragma warning restore 649
