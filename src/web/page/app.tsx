// The whole page.
import type { JSX } from "preact";
import { Editor } from "../editor/editor";
import { notice, undoLast } from "../state/notices";
import { FileTree } from "./files";
import { Header } from "./header";
import { Names } from "./names";
import { Panel } from "./panel";

function Notice(): JSX.Element {
  const { text, isError, canUndo } = notice.value ?? {};
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div role="alert">
      {text && (
        <div class={isError ? "notice error" : "notice"}>
          <span>{text}</span>
          {canUndo && (
            <button type="button" onClick={undoLast}>
              Undo
            </button>
          )}
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <FileTree />
        <Editor />
        <Panel />
        <Names />
      </main>
      <Notice />
    </>
  );
}
