// How a call fails.
namespace Namegen {
using System;

/// <summary>Why a call failed: the error codes of the manual.</summary>
public enum Status {
  Ok,
  Unknown,
  IO,
  Syntax,
  Reference,
  Limit,
  Script,
  NoMatch,
  Exhausted,
  Memory,
  Misuse
}

/// <summary>A call that failed, and so changed nothing.</summary>
public sealed class NamegenException : Exception {
  internal NamegenException(Status code, string message) : base(message) {
    Code = code;
  }

  public Status Code { get; }
}
}
