// Holds a call's arguments still, in the form that C reads, until the call ends.
namespace Namegen {
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

internal sealed class Arena : IDisposable {
  // One pinned block has a namegen_name and then short texts, so a plain call allocates nothing.
  public const int NameBytes = sizeof(long) + Native.MaxNameBytes + 32;
  const int BlockBytes = 4096;
  const int MaxBytesPerChar = 3;

  readonly byte[] block = new byte[BlockBytes];
  readonly List<GCHandle> held = new List<GCHandle>();
  GCHandle blockPin;
  int used = NameBytes;

  public Arena() {
    blockPin = GCHandle.Alloc(block, GCHandleType.Pinned);
    Name = blockPin.AddrOfPinnedObject();
  }

  // The place for a namegen_name.
  public readonly IntPtr Name;

  public string ReadName() {
    long length =
        IntPtr.Size == 8 ? BitConverter.ToInt64(block, 0) : BitConverter.ToInt32(block, 0);
    return Encoding.UTF8.GetString(block, IntPtr.Size, (int)length);
  }

  // A callback may make calls of its own, so each call gives back only what it took.
  public struct Mark {
    public int Used, Held;
  }

  public Mark Now => new Mark { Used = used, Held = held.Count };

  public void ReturnTo(Mark mark) {
    used = mark.Used;
    for (int last = held.Count - 1; last >= mark.Held; last--) {
      held[last].Free();
      held.RemoveAt(last);
    }
  }

  public void Dispose() {
    ReturnTo(default(Mark));
    blockPin.Free();
  }

  public IntPtr Pin(Array items) {
    GCHandle handle = GCHandle.Alloc(items, GCHandleType.Pinned);
    held.Add(handle);
    return handle.AddrOfPinnedObject();
  }

  public IntPtr Stream(NameStream stream) {
    if (stream == null) return IntPtr.Zero;
    held.Add(GCHandle.Alloc(stream)); // Or its finaliser could run during the call.
    return stream.Handle;
  }

  public namegen_text Bytes(byte[] bytes) {
    if (bytes == null) return default(namegen_text);
    IntPtr start = bytes.Length == 0 ? Name : Pin(bytes); // Empty isn't absent.
    return new namegen_text { bytes = start, length = (IntPtr)bytes.Length };
  }

  public namegen_text Text(string text) {
    if (text == null) return default(namegen_text);
    if (text.Length > (BlockBytes - used) / MaxBytesPerChar)
      return Bytes(Encoding.UTF8.GetBytes(text));
    int start = used;
    used += Encoding.UTF8.GetBytes(text, 0, text.Length, block, start);
    return new namegen_text { bytes = Name + start, length = (IntPtr)(used - start) };
  }

  public namegen_text Text(string text, string name) => Text(Required(text, name));

  public namegen_list List<T, TNative>(IEnumerable<T> items, Func<Arena, T, TNative> convert) {
    if (items == null) return default(namegen_list);
    var converted = new List<TNative>();
    foreach (T item in items) converted.Add(convert(this, item));
    return new namegen_list { items = Pin(converted.ToArray()), count = (IntPtr)converted.Count };
  }

  public namegen_list
  Texts(IEnumerable<string> texts) => List(texts, (arena, text) => arena.Text(text));

  public namegen_list Texts(IEnumerable<string> texts, string name) => List(
      Required(texts, name),
      (arena, text) => arena.Text(text ?? throw new ArgumentException("It holds a null.", name)));

  public namegen_list Pairs(IEnumerable<KeyValuePair<string, string>> pairs) => List(
      pairs,
      (arena,
       pair) => new namegen_pair { key = arena.Text(pair.Key), text = arena.Text(pair.Value) });

  public static byte Flag(bool value) => value ? (byte)1 : (byte)0;

  // To the library, null is an option left out.
  public static T Required<T>(T value, string name)
      where T : class => value ?? throw new ArgumentNullException(name);

  public static uint Count(int value, string name) {
    if (value < 0) throw new ArgumentOutOfRangeException(name, value, "It can't be negative.");
    return (uint)value;
  }
}
}
