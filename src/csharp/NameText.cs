// Questions about text, which need no instance.
namespace Namegen {
using System;
using System.Collections.Generic;
using System.Text;

public static class NameText {
  /// <summary>Whether a translation with the first tag serves a reader of the second.</summary>
  public static bool LanguageServes(string translation, string reader) {
    using (var arena = new Arena()) return Native.namegen_language_serves(
        arena.Text(translation, nameof(translation)), arena.Text(reader, nameof(reader))) != 0;
  }

  /// <summary>The index of the choice that is spelled most like the word, or 0.</summary>
  public static int Nearest(string word, IEnumerable<string> choices) {
    using (var arena = new Arena()) return (int)Native.namegen_nearest(
        arena.Text(word, nameof(word)), arena.Texts(choices, nameof(choices)));
  }

  /// <summary>Whether a word could be a misspelling of the choice.</summary>
  public static bool IsClose(string word, string choice) {
    using (var arena = new Arena()) return Native.namegen_is_close(
        arena.Text(word, nameof(word)), arena.Text(choice, nameof(choice))) != 0;
  }

  /// <summary>Text as ids and names are compared. Throws if it is far longer than a name.</summary>
  public static string Fold(string text) {
    using (var arena = new Arena()) {
      var folded = new byte[3 * Native.MaxNameBytes]; // Folding can triple a text.
      int length =
          (int)Native.namegen_fold(arena.Text(text, nameof(text)), folded, (IntPtr)folded.Length);
      if (length == 0 && text.Length > 0)
        throw new ArgumentException("It is far longer than a name.", nameof(text));
      return Encoding.UTF8.GetString(folded, 0, length);
    }
  }
}
}
