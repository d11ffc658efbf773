// A mod in a link's fragment, which a browser sends to no server.
import { run } from "../engine/client";
import type { Options, Target } from "../engine/types";
import { zip } from "./archive";
import type { Mod } from "./mod";
import { DEFAULT_OPTIONS, lengthFrom } from "./options";

/** Mail and chat programs cut longer ones. */
const MAX_LINK_LENGTH = 16000;

function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Empty if the text is damaged, as no zip is. */
function fromBase64(text: string): Uint8Array {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

function fieldsOf({ seed, settings, ...others }: Options, target?: Target): URLSearchParams {
  const fields = new URLSearchParams({ ...(target && { [target.kind]: target.id }), seed });
  for (const [key, value] of Object.entries(others)) if (value) fields.set(key, String(value));
  for (const setting of settings)
    if (setting.some(Boolean)) fields.append("with", setting.join("="));
  return fields;
}

function optionsFrom(fields: URLSearchParams): Options {
  return {
    seed: fields.get("seed") ?? DEFAULT_OPTIONS.seed,
    language: fields.get("language") ?? "",
    settings: fields.getAll("with").map((setting) => {
      const [key = "", ...text] = setting.split("=");
      return [key, text.join("=")];
    }),
    startsWith: fields.get("startsWith") ?? "",
    minLength: lengthFrom(fields.get("minLength") ?? ""),
    maxLength: lengthFrom(fields.get("maxLength") ?? ""),
    unique: fields.has("unique"),
  };
}

/** The mod comes last, so that a link that was cut short fails, and doesn't just differ. */
export function linkTo(mod: Mod, target: Target | undefined): string {
  const fields = fieldsOf(mod.options, target);
  const start = `${location.href.replace(/#.*/, "")}#${fields}&mod=`;
  const bytes = zip(mod);
  const length = start.length + Math.ceil((bytes.length * 4) / 3);
  if (length <= MAX_LINK_LENGTH) return start + toBase64(bytes);
  throw new Error(
    `this mod is too large for a link, which would have ${length.toLocaleString("en")} ` +
      `characters of ${MAX_LINK_LENGTH.toLocaleString("en")}. Download it, and send the zip`,
  );
}

/** Undefined if the fragment holds none. */
export async function modFromFragment(fragment: string): Promise<Mod | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("mod") && !fields.has("seed")) return undefined;
  const mod = await run(({ engine }) => engine.unzipMod(fromBase64(fields.get("mod") ?? "")));
  if (!mod) throw new Error("it is cut short or damaged. Ask for it again, or for the mod's zip");
  const kind = fields.has("team") ? "team" : "generator";
  const target: Target = { kind, id: fields.get(kind) ?? "" };
  return { ...mod, target, options: optionsFrom(fields) };
}
