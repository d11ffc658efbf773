// Lua's `min_length` is JavaScript's `minLength`. Keys that are the user's own stay as they are.

/** The fields whose tables have the user's keys: settings, columns, parts and slots. */
export const USERS_TABLES = new Set(["with", "inherit", "avoid", "rows", "parts", "names"]);

const luaKeys = new Map<string, string>();
const MAX_KEYS = 200; // More than the interface has.

export function toLuaKey(key: string): string {
  let luaKey = luaKeys.get(key);
  if (luaKey === undefined) {
    // Any other key is a mistake, which the message must spell as it was given.
    const isCamelCase = /^[a-z]+([A-Z][a-z]+)+$/.test(key);
    luaKey = isCamelCase ? key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`) : key;
    if (luaKeys.size < MAX_KEYS) luaKeys.set(key, luaKey);
  }
  return luaKey;
}

export function toJavaScriptKey(key: string): string {
  return key.includes("_") ? key.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase()) : key;
}

/** Lua's complaint of an argument, in JavaScript's words. A key in brackets is the user's. */
export function misuseMessage(name: string, message: string): string {
  const problem = /bad argument #\d+ to '[^']*' \((.*)\)$/s.exec(message)?.[1];
  if (problem === undefined) return message.replace(/^namegen\/[^:]*:\d+: /, "");
  const reworded = problem
    .replace(/\[.*?\]|\b[a-z]+(_[a-z]+)+\b/g, (words, isKey) =>
      isKey ? toJavaScriptKey(words) : words,
    )
    .replace(/\btable(?= expected)|(?<=got )table$/g, "object")
    .replace(/got (nil|no value)$/, "got nothing");
  return `${toJavaScriptKey(name)}: ${reworded}`;
}
