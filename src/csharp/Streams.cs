// Sequences of their own, which can be saved.
namespace Namegen {
using System;

public sealed partial class Instance {
  /// <summary>Without a seed it is random. A unique one never gives a name twice.</summary>
  public NameStream
  NewStream(KeyText seed = default(KeyText), bool unique = false, int distance = 0) {
    using (Begin()) {
      var options = new namegen_stream_options {
        seed = arena.Text(seed.Text),
        unique = Arena.Flag(unique),
        distance = Arena.Count(distance, nameof(distance)),
      };
      Require(Native.namegen_stream_new(ng, ref options, out IntPtr stream));
      return new NameStream(this, gate, stream);
    }
  }

  public NameStream RestoreStream(string saved) {
    using (Begin()) {
      Require(
          Native.namegen_stream_restore(ng, arena.Text(saved, nameof(saved)), out IntPtr stream));
      return new NameStream(this, gate, stream);
    }
  }

  internal void Reserve(NameStream stream, string name) {
    using (Begin()) Require(
        Native.namegen_stream_reserve(ng, arena.Stream(stream), arena.Text(name, nameof(name))));
  }

  internal void Release(NameStream stream, string name) {
    using (Begin()) Require(
        Native.namegen_stream_release(ng, arena.Stream(stream), arena.Text(name, nameof(name))));
  }

  internal bool IsTaken(NameStream stream, string name) {
    using (Begin()) {
      Require(Native.namegen_stream_is_taken(
          ng, arena.Stream(stream), arena.Text(name, nameof(name)), out byte isTaken));
      return isTaken != 0;
    }
  }

  internal string Save(NameStream stream) {
    using (Begin()) return TextOf(
        Native.namegen_stream_save(ng, arena.Stream(stream), out IntPtr saved), saved);
  }
}

/// <summary>For a request's Stream. It may be disposed before or after its instance.</summary>
public sealed class NameStream : IDisposable {
  readonly Instance owner;
  readonly object gate;
  IntPtr handle;

  internal NameStream(Instance owner, object gate, IntPtr handle) {
    this.owner = owner;
    this.gate = gate;
    this.handle = handle;
  }

  ~NameStream() {
    Native.namegen_stream_close(handle);
  }

  internal IntPtr Handle =>
      handle != IntPtr.Zero ? handle : throw new ObjectDisposedException(nameof(NameStream));

  /// <summary>Takes a name, such as one that a player typed.</summary>
  public void Reserve(string name) => owner.Reserve(this, name);

  public void Release(string name) => owner.Release(this, name);

  /// <summary>Whether it has that name, or one that is nearer to it than its distance.</summary>
  public bool IsTaken(string name) => owner.IsTaken(this, name);

  /// <summary>Text for RestoreStream.</summary>
  public string Save() => owner.Save(this);

  public void Dispose() {
    lock (gate) {
      Native.namegen_stream_close(handle);
      handle = IntPtr.Zero;
    }
    GC.SuppressFinalize(this);
  }
}
}
