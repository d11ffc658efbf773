// Serves the built site under a path, and drives it in a browser as a user would.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { zipSync } from "fflate";
import { chromium, firefox } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const SITE = process.env.SITE;

const PROGRAM = process.env.BROWSER_PROGRAM;
const IS_FIREFOX = basename(PROGRAM).startsWith("firefox");

const scratch = mkdtempSync(join(tmpdir(), "namegen-web-"));
let server;
let browser;
let address;

const downloadsPath = folderOf();

// Playwright drives a Firefox that isn't its own through WebDriver BiDi, as this channel. From 1.65
// it sends a command that ESR 153 lacks, so package.json holds it back.
function launch() {
  if (!IS_FIREFOX) return chromium.launch({ executablePath: PROGRAM });
  const firefoxUserPrefs = { "dom.events.testing.asyncClipboard": true };
  return firefox.launch({
    executablePath: PROGRAM,
    channel: "moz-firefox",
    firefoxUserPrefs,
    downloadsPath,
  });
}

/** The same as Playwright's event, which Firefox doesn't give for a blob. */
async function downloadInFolder() {
  for (let tries = 0; tries < 300; tries++) {
    await pause(100);
    const [name, unfinished] = readdirSync(downloadsPath);
    const path = join(downloadsPath, name ?? "");
    if (!name?.endsWith(".zip") || unfinished || statSync(path).size === 0) continue;
    return { suggestedFilename: () => name, saveAs: (to) => renameSync(path, to) };
  }
  assert.fail("nothing was downloaded");
}

before(async () => {
  const options = ["--bind", "127.0.0.1", "--directory", dirname(SITE), "0"];
  server = spawn("python3", ["-u", "-m", "http.server", ...options], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [greeting] = await once(server.stdout, "data");
  address = `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/${basename(SITE)}/`;
  browser = await launch();
});

after(async () => {
  await browser?.close();
  server?.kill();
  rmSync(scratch, { recursive: true });
});

/** A new folder that holds these files. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function linesFrom(program, args, cwd) {
  const env = { ...process.env, LUA_CPATH: join(ROOT, "build/?.so") };
  return execFileSync(program, args, { cwd, env, encoding: "utf8" }).trimEnd().split("\n");
}

export function native(...args) {
  return linesFrom(join(ROOT, "build/namegen"), args, ROOT);
}

export function nativeDiagnostics(path) {
  const { output } = spawnSync(join(ROOT, "build/namegen"), ["check", path], { encoding: "utf8" });
  const lines = output.join("").split("\n");
  return lines.filter((line) => line.startsWith(path));
}

export function nativeLua(script, folder) {
  return linesFrom("lua5.4", ["-e", script], folder);
}

class Playground {
  constructor(page) {
    this.page = page;
    this.editor = page.locator(".cm-content");
    this.notice = page.locator(".notice span");
    this.banner = page.locator(".banner");
  }

  /** Waits until the names are those of the files and options as they are. */
  async settle() {
    await this.page.locator('.output[aria-busy="false"] .options').waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  choice(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  async names() {
    await this.settle();
    return this.page.locator(".names .name").allTextContents();
  }

  async differentNames() {
    return [...new Set(await this.names())].sort();
  }

  async problems() {
    await this.settle();
    return this.page.locator(".problems .place").allTextContents();
  }

  files() {
    return this.page.locator(".file").evaluateAll((files) => files.map(({ title }) => title));
  }

  ownMods() {
    return this.page.locator('optgroup[label="Yours"] option').allTextContents();
  }

  selection() {
    return this.page.evaluate(() => getSelection().toString());
  }

  async text() {
    await this.editor.waitFor();
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async write(text) {
    await this.editor.focus();
    await this.page.keyboard.press("Control+a");
    // Playwright's insertion gains a line break in Firefox.
    await (IS_FIREFOX ? this.paste(text) : this.page.keyboard.insertText(text));
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("Control+v");
  }

  async openMod(name, group = "Examples") {
    const option = this.page.locator(`optgroup[label="${group}"] option:text-is("${name}")`);
    await this.choice("Mod").selectOption(await option.getAttribute("value"));
    await this.settle();
  }

  async show(id, kind = "generator") {
    await this.settle();
    await this.choice("Names of").selectOption(`${kind} ${id}`);
  }

  async addFile(kind, path) {
    await this.button("Add file").click();
    await this.choice("Kind").selectOption({ label: kind });
    if (path) await this.field("Path").fill(path);
    await this.button("Add").click();
  }

  /** Does something, and gives the notice that it causes. */
  async noticeOf(action) {
    if (await this.notice.count()) await this.button("Dismiss").click();
    await action();
    return this.notice.textContent();
  }

  choose(button, paths) {
    return this.noticeOf(async () => {
      // Firefox doesn't always tell of its chooser.
      if (IS_FIREFOX) return this.button(button).locator("+ input").setInputFiles(paths);
      const chooser = this.page.waitForEvent("filechooser");
      await this.button(button).click();
      await (await chooser).setFiles(paths);
    });
  }

  openFiles(files) {
    const folder = folderOf(files);
    const paths = Object.keys(files).map((path) => join(folder, path));
    return this.choose("Open files", paths);
  }

  /** Opens a mod of these files. */
  async start(files, name = "mine") {
    const inside = Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]);
    if (IS_FIREFOX) {
      // Its driver can't choose a folder.
      const bytes = inside.map(([path, text]) => [path, Buffer.from(text)]);
      await this.openFiles({ [`${name}.zip`]: zipSync(Object.fromEntries(bytes)) });
    } else {
      await this.choose("Open folder", join(folderOf(Object.fromEntries(inside)), name));
    }
    await this.settle();
  }

  /** Drags files and folders from the disk, as a file manager would. */
  drop(...files) {
    return this.noticeOf(async () => {
      const input = await this.page.context().newCDPSession(this.page);
      const drag = { x: 500, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await input.send("Input.dispatchDragEvent", { type, ...drag });
      }
    });
  }

  /** Gives a game's folder, with the zip among its mods. */
  async download() {
    const started = IS_FIREFOX ? downloadInFolder() : this.page.waitForEvent("download");
    await this.button("Download").click();
    const [download, game] = [await started, folderOf()];
    mkdirSync(join(game, "mods"));
    await download.saveAs(join(game, "mods", download.suggestedFilename()));
    return game;
  }

  /** Gives what a button copies. */
  async copy(button) {
    await this.settle();
    await this.button(button).click();
    await this.page.getByText("Copied.").waitFor();
    await this.button("Close").click();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }
}

/**
 * A test that is given the page, and a way to open more: in the same browser, or as someone else.
 * An uncaught error on a page fails it, and so does a request for anything outside the site.
 */
export function scenario(name, body, settings = {}) {
  test(name, async (t) => {
    const faults = [];
    const newUser = async () => {
      const context = await browser.newContext({
        viewport: { width: 1280, height: 720 },
        permissions: IS_FIREFOX ? [] : ["clipboard-read", "clipboard-write"],
        ...settings,
      });
      t.after(() => context.close());
      context.setDefaultTimeout(30_000);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("request", (request) => {
        if (!request.url().startsWith(address)) faults.push(`a request for ${request.url()}`);
      });
      return context;
    };
    const visit = async (url = address, context = undefined) => {
      const user = new Playground(await (context ?? (await newUser())).newPage());
      await user.page.goto(url);
      await user.settle();
      return user;
    };
    await body(await visit(), visit);
    assert.deepEqual(faults, []);
  });
}
