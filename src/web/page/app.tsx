// The whole page.
import type { JSX } from "preact";
import { OnceButton } from "../button";
import { Editor } from "../editor/editor";
import { notice, undoLast } from "../state/notices";
import { EncodingQuestion } from "./encoding";
import { FileTree } from "./files";
import { Glance } from "./glance";
import { Header } from "./header";
import { Names } from "./names";
import { Panel } from "./panel";

function Notice(): JSX.Element {
  const { text, isError, canUndo, holds } = notice.value ?? {};
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="news" role="alert">
      {text && holds?.() !== false && (
        <div class={isError ? "notice error" : "notice"}>
          <span>{text}</span>
          {canUndo && <OnceButton onPress={undoLast}>Undo</OnceButton>}
          <OnceButton onPress={dismiss}>Dismiss</OnceButton>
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
        <Editor>
          <Glance />
          <EncodingQuestion />
        </Editor>
        <Panel />
        <Names />
      </main>
      <Notice />
    </>
  );
}
