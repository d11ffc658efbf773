// Copies what the library gives into managed values.
namespace Namegen {
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

internal static class Copy {
  public static string Text(namegen_text text) {
    if (text.bytes == IntPtr.Zero) return null;
    var bytes = new byte[(int)text.length];
    Marshal.Copy(text.bytes, bytes, 0, bytes.Length);
    return Encoding.UTF8.GetString(bytes);
  }

  public static string CString(IntPtr bytes) {
    int length = 0;
    while (Marshal.ReadByte(bytes, length) != 0) length++;
    return Text(new namegen_text { bytes = bytes, length = (IntPtr)length });
  }

  public static T[] Array<TNative, T>(IntPtr items, IntPtr count, Func<TNative, T> convert) {
    var copies = new T[(int)count];
    int size = Marshal.SizeOf<TNative>();
    for (int i = 0; i < copies.Length; i++, items += size)
      copies[i] = convert(Marshal.PtrToStructure<TNative>(items));
    return copies;
  }

  public static string[] Texts(namegen_list list) =>
      Array<namegen_text, string>(list.items, list.count, Text);

  public static Dictionary<string, string> Pairs(namegen_list list) {
    var pairs = new Dictionary<string, string>();
    foreach (namegen_pair pair in Array(list.items, list.count, (namegen_pair item) => item))
      pairs[Text(pair.key)] = Text(pair.text);
    return pairs;
  }

  public static Problem[] Problems(namegen_list list) =>
      Array(list.items, list.count, (namegen_problem problem) => new Problem(problem));

  public static Origin[] Origins(namegen_list list) =>
      Array(list.items, list.count, (namegen_part part) => new Origin(part));

  // Frees the result. NULL gives null.
  public static T Result<TNative, T>(IntPtr result, Func<TNative, T> convert)
      where T : class {
    if (result == IntPtr.Zero) return null;
    try {
      return convert(Marshal.PtrToStructure<TNative>(result));
    } finally {
      Native.namegen_free(result);
    }
  }
}
}
