// Neither heap grows with use. The C heap is as glibc counts it.
using System;
using System.Runtime.InteropServices;
using Namegen;

static class Memory {
  const long Slack = 512 * 1024; // Less than a byte for each of a million calls.

  [StructLayout(LayoutKind.Explicit, Size = 80)]
  struct HeapInfo {
    [FieldOffset(32)]
    public long Mapped;
    [FieldOffset(56)]
    public long InUse;
  }

  [DllImport("libc.so.6", EntryPoint = "mallinfo2")]
  static extern HeapInfo AskHeap();

  static long BytesInUse() {
    GC.Collect();
    GC.WaitForPendingFinalizers();
    long managed = GC.GetTotalMemory(true);
    HeapInfo heap = AskHeap();
    return managed + heap.Mapped + heap.InUse;
  }

  // The first tenth as many let the runtime compile, and fill the caches.
  static void ExpectFlat(string what, int count, Action<int> act) {
    for (int i = 0; i < count / 10; i++) act(i);
    long before = BytesInUse();
    for (int i = 0; i < count; i++) act(i);
    long growth = BytesInUse() - before;
    Console.Error.WriteLine($"{Program.Runtime}: {count} {what}: {growth / 1024} KiB more");
    Expect.That(growth < Slack, "memory grew");
  }

  public static void AMillionCalls() {
    using (var ng = new Instance()) using (NameStream stream = ng.NewStream(1)) {
      var request = new Request { Stream = stream, With = { ["gender"] = "female" } };
      ExpectFlat("names", 1000000, i => ng.Generate("human", i % 2 == 0 ? null : request));
      ExpectFlat("rounds of other calls", 5000, i => {
        ng.GenerateManyParts("human", 3, request);
        ng.Recall(ng.Record("human").Record);
        ng.GenerateTeam();
        ng.NewStream(i, unique: true).Reserve("Forgotten");
        Expect.Throws<NamegenException>(() => ng.Generate("nobody", request));
      });
      ExpectFlat("console lines", 500, i => {
        ng.AddCommand("again", words => "");
        Expect.That(ng.Command("name elf 200 --unique").Ok);
      });
    }
  }

  static Instance Used(int i) {
    var ng = new Instance();
    ng.Load("mods/clockwork");
    if (i % 4 == 0) ng.AddCommand("who", words => ng.Generate("clockwork"));
    return ng;
  }

  public static void AThousandInstances() {
    ExpectFlat("instances, disposed", 1000, i => Used(i).Dispose());
    ExpectFlat("instances, forgotten", 1000, i => Used(i));
  }
}
