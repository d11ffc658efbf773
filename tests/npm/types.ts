// What the types must allow and refuse. Nothing runs this.
import { type Code, create, MemoryFiles, NamegenError, type Problem } from "namegen";

const ng = await create({ fs: new MemoryFiles({ "a.txt": new Uint8Array() }) });

export const name: string = ng.generate("elf", { key: 1n, with: { trait: ["brave", 2] } });
export const part: string = ng.stream().generateMany("elf", 2, { parts: true })[0].parts.elf;
export const recalled: string = ng.recall(ng.record("elf").record, { language: false });
export const problems: Problem[] = ng.check("mods").problems;
export const code: Code = new NamegenError("", "io").code;

interface Person {
  name: string;
  gender: string;
}
declare const person: Person;
declare const parts: boolean;
ng.generate("elf", { with: person });
ng.generate("elf", { with: { n: 5n }, parts });
ng.generateMany("elf", 2, { parts });
ng.recall("", { parts });
ng.define("people", { rows: [person, { name: "Ann", age: 7 }] });
ng.language(ng.language());
ng.use("tongues");

// @ts-expect-error
export const unsure: string = ng.generate("elf", { parts });
// @ts-expect-error
ng.generate("elf", { with: { brave: true } });
// @ts-expect-error
ng.generate("elf", { with: "brave" });
// @ts-expect-error
ng.generate("elf", { min_length: 3 });
// @ts-expect-error
ng.generateMany("elf", 2, { key: 1 });
// @ts-expect-error
ng.pack("mod").check("mods");
