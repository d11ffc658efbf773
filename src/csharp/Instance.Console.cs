// The in-game console. It is made when first used, since it has a Lua state of its own.
namespace Namegen {
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

/// <summary>Whether a console line succeeded, and what it printed.</summary>
public sealed class CommandResult {
  internal CommandResult(bool ok, string text) {
    Ok = ok;
    Text = text;
  }

  public bool Ok { get; }
  public string Text { get; }

  public override string ToString() => Text;
}

public sealed partial class Instance {
  sealed class AddedCommand {
    public Func<string[], string> Run;
    public Arena Arena;
    public GCHandle Self; // Weak, since Run may well refer to the instance.
  }

  readonly Dictionary<string, AddedCommand> commands = new Dictionary<string, AddedCommand>();
  IntPtr console;

  /// <summary>Runs a line. Without admin, one from a player is safe to pass on as it is.</summary>
  public CommandResult Command(string line, bool admin = false) {
    using (Begin()) {
      byte ok = Native.namegen_console_run(
          OpenConsole(), arena.Text(line, nameof(line)), Arena.Flag(admin));
      return new CommandResult(ok != 0, ConsoleAnswer());
    }
  }

  /// <summary>The whole lines that could finish this one.</summary>
  public string[] Complete(string line) {
    using (Begin()) {
      RequireConsole(Native.namegen_console_complete(
          OpenConsole(), arena.Text(line, nameof(line)), out namegen_list lines));
      return Copy.Texts(lines);
    }
  }

  /// <summary>Adds a command, which takes the words after its name, and throws to fail.</summary>
  public void
  AddCommand(string name, Func<string[], string> run, string help = null, bool admin = false) {
    Arena.Required(name, nameof(name));
    Arena.Required(run, nameof(run));
    using (Begin()) {
      IntPtr opened = OpenConsole();
      if (!commands.TryGetValue(name, out AddedCommand command)) {
        commands[name] = command = new AddedCommand { Arena = arena };
        command.Self = GCHandle.Alloc(command, GCHandleType.WeakTrackResurrection);
      }
      var native = new namegen_command {
        name = arena.Text(name),
        help = arena.Text(help),
        admin = Arena.Flag(admin),
        run = Callbacks.RunCommand,
        user = GCHandle.ToIntPtr(command.Self),
      };
      RequireConsole(Native.namegen_console_add(opened, ref native));
      command.Run = run;
    }
  }

  IntPtr OpenConsole() {
    if (console == IntPtr.Zero) console = Native.namegen_console_new(ng);
    return console != IntPtr.Zero ? console : throw OutOfMemory();
  }

  string ConsoleAnswer() => Copy.Text(Native.namegen_console_answer(console));

  void RequireConsole(byte ok) {
    if (ok == 0) throw new NamegenException(Status.Misuse, ConsoleAnswer());
  }

  void CloseConsole() {
    if (console != IntPtr.Zero) Native.namegen_console_close(console);
    foreach (AddedCommand command in commands.Values) command.Self.Free();
    commands.Clear();
  }
}
}
