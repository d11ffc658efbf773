// Starts the playground on the mod of a link, the last one that was open, or an example.
import { render } from "preact";
import { followOpenFile } from "./editor/document";
import { pickedFrom } from "./mod/dropped";
import { modFromFragment } from "./mod/link";
import { App } from "./page/app";
import { addMods, bringIn } from "./state/bring";
import { firstExample, loadExamples, loadStockPacks } from "./state/examples";
import { complain, tell } from "./state/notices";
import { followMod } from "./state/results";
import { open, restore, unfinishedWrites, unstored } from "./state/workspace";

/** The fragment goes, so that a reload doesn't add the mod again. */
async function openLink(): Promise<void> {
  try {
    const linked = await modFromFragment(location.hash);
    if (!linked) return;
    tell(addMods([linked]));
  } catch (error) {
    complain("The link can't be opened", error);
  }
  history.replaceState(null, "", location.pathname + location.search);
}

function hasFiles(event: DragEvent): event is DragEvent & { dataTransfer: DataTransfer } {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

function takeDrops(): void {
  const mark = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragleave", () => mark(false));
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  const drop = (event: DragEvent) => {
    mark(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation(); // The editor would paste the file.
    void bringIn(pickedFrom(event.dataTransfer));
  };
  addEventListener("drop", drop, { capture: true });
}

async function start(): Promise<void> {
  loadStockPacks().catch(() => undefined); // The names' pane tells why the library didn't start.
  const [last] = await Promise.all([
    restore(),
    loadExamples().catch((error: unknown) =>
      complain("The examples didn't load", error, () => true),
    ),
  ]);
  open(last ?? firstExample());
  await openLink();
  followMod();
  followOpenFile();
  takeDrops();
  addEventListener("hashchange", openLink);
  addEventListener("beforeunload", (event) => {
    if (unfinishedWrites.value > 0 || unstored.value.size > 0) event.preventDefault();
  });
  document.body.replaceChildren();
  render(<App />, document.body);
}

void start();
