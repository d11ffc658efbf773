// A mod in a link's fragment, which a browser sends to no server.
import type { Target } from "../engine/types";
import { modsIn, unzip, zip } from "./archive";
import { DEFAULT_OPTIONS, type Mod } from "./mod";

/** Mail and chat programs cut longer ones. */
const MOST_LINK_LENGTH = 16000;

function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** The mod comes last, so that a link that was cut short fails, and doesn't just differ. */
export function linkTo(mod: Mod, target: Target | undefined): string {
  const { seed, language, settings } = mod.options;
  const fields = new URLSearchParams({ ...(target && { [target.kind]: target.id }), seed });
  if (language) fields.set("language", language);
  for (const setting of settings) fields.append("with", setting.join("="));
  const start = `${location.href.replace(/#.*/, "")}#${fields}&mod=`;
  const bytes = zip(mod);
  const length = start.length + Math.ceil((bytes.length * 4) / 3);
  if (length <= MOST_LINK_LENGTH) return start + toBase64(bytes);
  throw new Error(
    `this mod is too large for a link, which would have ${length.toLocaleString("en")} ` +
      `characters of ${MOST_LINK_LENGTH.toLocaleString("en")}. Download it, and send the zip`,
  );
}

/** Undefined if the fragment holds none. */
export function modFromFragment(fragment: string): Mod | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("mod") && !fields.has("seed")) return undefined;
  let mod: Mod | undefined;
  try {
    [mod] = modsIn(unzip(fromBase64(fields.get("mod") ?? "")), "shared");
  } catch {
    throw new Error("it is cut short or damaged. Ask for it again, or for the mod's zip");
  }
  const kind = fields.has("team") ? "team" : "generator";
  const seed = fields.get("seed") ?? DEFAULT_OPTIONS.seed;
  const settings = fields.getAll("with").map((setting): [string, string] => {
    const [key = "", ...text] = setting.split("=");
    return [key, text.join("=")];
  });
  const options = { ...DEFAULT_OPTIONS, seed, settings, language: fields.get("language") ?? "" };
  return mod && { ...mod, target: { kind, id: fields.get(kind) ?? "" }, options };
}
