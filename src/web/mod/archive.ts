// Writes zips. The library reads them.
import { zipSync } from "fflate";
import type { Mod } from "./mod";

/** The mod's folder and nothing beside it, which is what `load_mods` takes. */
export function zip(mod: Mod): Uint8Array<ArrayBuffer> {
  const entries = [...mod.files].map(([path, bytes]) => [`${mod.name}/${path}`, bytes] as const);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}
