// What the library calls. Each is a static method, as Unity's IL2CPP needs, and none lets an
// exception unwind through C.
namespace Namegen {
using System;
using System.Runtime.InteropServices;
using System.Text;

// Compilers that work ahead of time look for this by its name alone.
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute : Attribute {
  public MonoPInvokeCallbackAttribute(Type type) {
    Type = type;
  }

  public Type Type { get; }
}

public sealed partial class Instance {
  static class Callbacks {
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate void ScriptFunction(IntPtr user, IntPtr ng, IntPtr script);
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate byte StatFunction(IntPtr user, IntPtr path, IntPtr stat, IntPtr reply);
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate byte FileFunction(IntPtr user, IntPtr path, IntPtr reply);
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate byte CommandFunction(IntPtr user, IntPtr words, IntPtr answer);

    public static readonly IntPtr RunScript = Export<ScriptFunction>(OnScript);
    public static readonly IntPtr Stat = Export<StatFunction>(OnStat);
    public static readonly IntPtr List = Export<FileFunction>(OnList);
    public static readonly IntPtr Read = Export<FileFunction>(OnRead);
    public static readonly IntPtr Resolve = Export<FileFunction>(OnResolve);
    public static readonly IntPtr RunCommand = Export<CommandFunction>(OnCommand);

    static IntPtr Export<T>(T function) {
      GCHandle.Alloc(function); // The pointer works only while its delegate lives.
      return Marshal.GetFunctionPointerForDelegate(function);
    }

    [MonoPInvokeCallback(typeof(ScriptFunction))]
    static void OnScript(IntPtr user, IntPtr ng, IntPtr script) {
      Native.namegen_run_lua(user, ng, script);
    }

    [MonoPInvokeCallback(typeof(StatFunction))]
    static byte OnStat(IntPtr user, IntPtr path, IntPtr stat, IntPtr reply) {
      return Answer(
          user, path, reply,
          (owner, at) => Marshal.StructureToPtr(owner.files.Stat(at).ToNative(), stat, false));
    }

    [MonoPInvokeCallback(typeof(FileFunction))]
    static byte OnList(IntPtr user, IntPtr path, IntPtr reply) {
      return Answer(user, path, reply, (owner, at) => {
        foreach (string name in owner.files.List(at)) {
          if (!Add(reply, Encoding.UTF8.GetBytes(name))) break;
        }
      });
    }

    [MonoPInvokeCallback(typeof(FileFunction))]
    static byte OnRead(IntPtr user, IntPtr path, IntPtr reply) {
      return Answer(user, path, reply, (owner, at) => Add(reply, owner.files.Read(at)));
    }

    [MonoPInvokeCallback(typeof(FileFunction))]
    static byte OnResolve(IntPtr user, IntPtr path, IntPtr reply) {
      return Answer(
          user, path, reply,
          (owner, at) =>
              Add(reply, Encoding.UTF8.GetBytes(((ILinkedFileSystem)owner.files).Resolve(at))));
    }

    // Not through the arena, which would hold every file until the whole load ends.
    static bool Add(IntPtr reply, byte[] bytes) {
      var length = (IntPtr)bytes.Length;
      GCHandle pin = GCHandle.Alloc(bytes, GCHandleType.Pinned);
      byte wantsMore = Native.namegen_reply_add(
          reply, new namegen_text { bytes = pin.AddrOfPinnedObject(), length = length });
      pin.Free();
      return wantsMore != 0;
    }

    static byte Answer(IntPtr user, IntPtr path, IntPtr reply, Action<Instance, string> answer) {
      var owner = (Instance)GCHandle.FromIntPtr(user).Target;
      try {
        answer(owner, Copy.CString(path));
        return 1;
      } catch (OutOfMemoryException) {
        return Native.namegen_reply_no_memory(reply);
      } catch (Exception error) {
        return Native.namegen_reply_fail(reply, owner.arena.Text(error.Message));
      }
    }

    [MonoPInvokeCallback(typeof(CommandFunction))]
    static byte OnCommand(IntPtr user, IntPtr words, IntPtr answer) {
      var command = (AddedCommand)GCHandle.FromIntPtr(user).Target;
      try {
        string text = command.Run(Copy.Texts(Marshal.PtrToStructure<namegen_list>(words)));
        Marshal.StructureToPtr(command.Arena.Text(text), answer, false);
        return 1;
      } catch (Exception error) {
        Marshal.StructureToPtr(command.Arena.Text(error.Message), answer, false);
        return 0;
      }
    }

    public static namegen_files For(IFileSystem files, IntPtr user) {
      if (files == null) return default(namegen_files);
      IntPtr resolve = files is ILinkedFileSystem ? Resolve : IntPtr.Zero;
      return new namegen_files {
        stat = Stat, list = List, read = Read, resolve = resolve, user = user
      };
    }
  }
}
}
