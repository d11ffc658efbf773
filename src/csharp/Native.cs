// The functions of namegen.h and namegen_lua.h.
namespace Namegen {
using System;
using System.Runtime.InteropServices;

internal static class Native {
  public const string Version = "@VERSION@";
  public const int MaxNameBytes = 1024;
  public const CallingConvention Cdecl = CallingConvention.Cdecl;
  const string Library = "namegen_native";

  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_reply_add(IntPtr reply, namegen_text text);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_reply_fail(IntPtr reply, namegen_text cause);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_reply_no_memory(IntPtr reply);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern IntPtr namegen_version();
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern IntPtr namegen_new(ref namegen_options options);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern void namegen_close(IntPtr ng);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern namegen_text namegen_error(IntPtr ng);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern void namegen_free(IntPtr result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern void namegen_seed(IntPtr ng, namegen_text seed);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_generate(IntPtr ng, namegen_text id, ref namegen_request request, IntPtr name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_generate_many(
      IntPtr ng, namegen_text id, IntPtr count, ref namegen_request request, out IntPtr names);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_generate_parts(
      IntPtr ng, namegen_text id, ref namegen_request request, IntPtr name, out IntPtr parts);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_generate_many_parts(
      IntPtr ng, namegen_text id, IntPtr count, ref namegen_request request, out IntPtr batch);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_generate_team(IntPtr ng, ref namegen_team_request request, out IntPtr team);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_limit_work(IntPtr ng, ulong work);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_record(IntPtr ng, namegen_text id, ref namegen_request request, out IntPtr recorded);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_recall(IntPtr ng, namegen_text record, ref namegen_recall_options options, IntPtr name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_recall_parts(
      IntPtr ng, namegen_text record, ref namegen_recall_options options, IntPtr name,
      out IntPtr parts);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_stream_new(IntPtr ng, ref namegen_stream_options options, out IntPtr stream);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern void namegen_stream_close(IntPtr stream);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_stream_reserve(IntPtr ng, IntPtr stream, namegen_text name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_stream_release(IntPtr ng, IntPtr stream, namegen_text name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_stream_is_taken(IntPtr ng, IntPtr stream, namegen_text name, out byte is_taken);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_stream_save(IntPtr ng, IntPtr stream, out IntPtr saved);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_stream_restore(IntPtr ng, namegen_text saved, out IntPtr stream);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_load(
      IntPtr ng, IntPtr caller, namegen_text path, ref namegen_load_options options,
      out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_load_string(
      IntPtr ng, IntPtr caller, namegen_text text, namegen_text filename, out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_load_mods(
      IntPtr ng, IntPtr caller, namegen_text folder, ref namegen_load_options options,
      out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_define(IntPtr ng, IntPtr caller, namegen_text id, ref namegen_spec spec);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_extend(IntPtr ng, IntPtr caller, namegen_text id, ref namegen_spec spec);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_remove(IntPtr ng, IntPtr caller, namegen_text id, namegen_list entries);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_add_faction(IntPtr ng, IntPtr caller, namegen_text id, IntPtr slots, IntPtr slot_count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_block(IntPtr ng, IntPtr caller, namegen_list strings);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_block_words(IntPtr ng, IntPtr caller, namegen_list words);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_allow(IntPtr ng, IntPtr caller, namegen_list words);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_use(IntPtr ng, IntPtr caller, namegen_text name, out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_open_pack(IntPtr ng, namegen_text name, namegen_text folder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_unload(IntPtr ng, namegen_text pack, out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_set_language(IntPtr ng, namegen_text tag);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern namegen_text namegen_language(IntPtr ng);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_language_serves(namegen_text translation, namegen_text reader);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_list_languages(IntPtr ng, out IntPtr tags);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_poll(IntPtr ng, out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_reload(IntPtr ng, namegen_text pack, out IntPtr report, out byte news);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_check_with(
      IntPtr ng, namegen_text path, ref namegen_load_options options, out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_list_mods_with(
      IntPtr ng, IntPtr caller, namegen_text folder, ref namegen_load_options options,
      out IntPtr mods);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_has(IntPtr ng, namegen_text id);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_list_ids(IntPtr ng, out IntPtr ids);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_list_factions(IntPtr ng, out IntPtr factions);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_list_packs(IntPtr ng, out IntPtr packs);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_get_info(IntPtr ng, namegen_text id, out IntPtr info);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_get_faction(IntPtr ng, namegen_text id, out IntPtr faction);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_explain_with(
      IntPtr ng, namegen_text id, namegen_text name, namegen_list with, out IntPtr explanation);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_explain_record(IntPtr ng, namegen_text record, out IntPtr explanation);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern namegen_text namegen_short_path(IntPtr ng, namegen_text path);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status namegen_fingerprint(IntPtr ng, out IntPtr fingerprint);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern IntPtr namegen_nearest(namegen_text word, namegen_list choices);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_is_close(namegen_text word, namegen_text choice);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern IntPtr namegen_fold(namegen_text text, [Out] byte[] folded, IntPtr capacity);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_respell(IntPtr ng, namegen_text text, ref namegen_font font, IntPtr name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_find_blocked(IntPtr ng, namegen_text text, out IntPtr blocked);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern Status
  namegen_audit(IntPtr ng, namegen_text id, ref namegen_audit_options options, out IntPtr report);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern IntPtr namegen_console_new(IntPtr ng);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern void namegen_console_close(IntPtr console);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_console_run(IntPtr console, namegen_text line, byte admin);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte
  namegen_console_complete(IntPtr console, namegen_text line, out namegen_list lines);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern byte namegen_console_add(IntPtr console, ref namegen_command command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern namegen_text namegen_console_answer(IntPtr console);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern void namegen_run_lua(IntPtr user, IntPtr ng, IntPtr script);
}
}
