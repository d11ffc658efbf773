// An instance's life, and how every call into the library begins and ends.
namespace Namegen {
using System;
using System.Runtime.InteropServices;
using System.Threading;

public sealed class InstanceOptions {
  /// <summary>Leaves out the built-in names.</summary>
  public bool NoBuiltin { get; set; }
  /// <summary>Default: the operating system's.</summary>
  public IFileSystem Files { get; set; }
  /// <summary>The most memory for one pack. Default: 256 MiB.</summary>
  public int MaxPackBytes { get; set; }
}

/// <summary>Name data, and a sequence of names. Threads that share one take turns.</summary>
public sealed partial class Instance : IDisposable {
  // The collector is told of this much, or forgotten instances would pile up unseen.
  const long MinNativeBytes = 128 * 1024;

  readonly object gate = new object();
  readonly Arena arena = new Arena();
  readonly IFileSystem files;
  GCHandle self; // For callbacks. Weak, so that a forgotten instance is still finalised.
  IntPtr ng;
  int openCalls;

  public Instance(InstanceOptions options = null) {
    if (Version != Native.Version) {
      throw new InvalidOperationException(
          $"Namegen.cs is from namegen {Native.Version}, but its " +
          $"native library is from {Version}. Take both from one release.");
    }
    options = options ?? new InstanceOptions();
    files = options.Files;
    self = GCHandle.Alloc(this, GCHandleType.WeakTrackResurrection);
    var native = new namegen_options {
      no_builtin = Arena.Flag(options.NoBuiltin),
      files = Callbacks.For(files, GCHandle.ToIntPtr(self)),
      run_script = Callbacks.RunScript,
      max_pack_bytes = (IntPtr)Arena.Count(options.MaxPackBytes, nameof(options.MaxPackBytes)),
    };
    ng = Native.namegen_new(ref native);
    if (ng == IntPtr.Zero) throw OutOfMemory();
    GC.AddMemoryPressure(MinNativeBytes);
  }

  ~Instance() {
    Close();
  }

  /// <summary>The native library's version.</summary>
  public static string Version => Copy.CString(Native.namegen_version());

  public void Dispose() {
    lock (gate) {
      if (openCalls > 0)
        throw new InvalidOperationException("An instance can't be disposed from its own callback.");
      if (ng != IntPtr.Zero) Close();
    }
    GC.SuppressFinalize(this);
  }

  void Close() {
    CloseConsole();
    if (ng != IntPtr.Zero) {
      Native.namegen_close(ng);
      GC.RemoveMemoryPressure(MinNativeBytes);
    }
    ng = IntPtr.Zero;
    if (self.IsAllocated) self.Free();
    arena.Dispose();
  }

  struct Call : IDisposable {
    public Instance Owner;
    public Arena.Mark Start;

    public void Dispose() {
      Owner.arena.ReturnTo(Start);
      Owner.openCalls--;
      Monitor.Exit(Owner.gate);
    }
  }

  Call Begin() {
    Monitor.Enter(gate);
    if (ng == IntPtr.Zero) {
      Monitor.Exit(gate);
      throw new ObjectDisposedException(nameof(Instance));
    }
    openCalls++;
    return new Call { Owner = this, Start = arena.Now };
  }

  void Require(Status status) {
    if (status != Status.Ok)
      throw new NamegenException(status, Copy.Text(Native.namegen_error(ng)));
  }

  static NamegenException OutOfMemory() => new NamegenException(Status.Memory, "not enough memory");

  // The forms of result that several calls have. Each takes a call's status and what it set.

  string NameOf(Status status) {
    Require(status);
    return arena.ReadName();
  }

  T ResultOf<TNative, T>(Status status, IntPtr result, Func<TNative, T> convert)
      where T : class {
    Require(status);
    return Copy.Result(result, convert);
  }

  string
  TextOf(Status status, IntPtr text) => ResultOf<namegen_text, string>(status, text, Copy.Text);

  string[] TextsOf(Status status, IntPtr list) =>
      ResultOf<namegen_list, string[]>(status, list, Copy.Texts);

  Report ReportOf(Status status, IntPtr report) =>
      ResultOf(status, report, (namegen_report native) => new Report(native));
}
}
