// A modal form. The browser keeps the focus inside it, and closes it on Escape.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface DialogProps {
  title: string;
  /** The label of the button that accepts, if there is one. */
  action?: string;
  /** Why the form can't be accepted as it is. */
  problem?: string;
  onAccept?(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog(props: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.select();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (props.problem) return;
    dialog.current?.close();
    props.onClose(); // The event comes too late if accepting takes the dialog away.
    props.onAccept?.();
  };
  return (
    <dialog ref={dialog} aria-label={props.title} onClose={props.onClose}>
      <form onSubmit={submit}>
        <h2>{props.title}</h2>
        {props.children}
        <p class="problem" role="alert">
          {props.problem}
        </p>
        <div class="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            {props.action ? "Cancel" : "Close"}
          </button>
          {props.action && (
            <button type="submit" class="primary" disabled={Boolean(props.problem)}>
              {props.action}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

interface RenameProps {
  title: string;
  name: string;
  problemOf(name: string): string | undefined;
  /** What that name would lead to. */
  hintOf?(name: string): string;
  onRename(name: string): void;
  onClose(): void;
}

export function RenameDialog(props: RenameProps): JSX.Element {
  const [name, setName] = useState(props.name);
  return (
    <Dialog
      title={props.title}
      action="Rename"
      problem={props.problemOf(name)}
      onAccept={() => props.onRename(name.normalize())}
      onClose={props.onClose}
    >
      <label>
        New name
        <input value={name} spellcheck={false} onInput={(e) => setName(e.currentTarget.value)} />
      </label>
      {props.hintOf && <p class="hint">{props.hintOf(name)}</p>}
    </Dialog>
  );
}

interface CopyProps {
  title: string;
  about: string;
  text: string;
  onClose(): void;
}

/** Copies text, and shows it too, since a browser may refuse. */
export function CopyDialog({ title, about, text, onClose }: CopyProps): JSX.Element {
  const [status, setStatus] = useState("");
  useLayoutEffect(() => {
    const copy = async () => navigator.clipboard.writeText(text);
    copy().then(
      () => setStatus("Copied."),
      () => setStatus("Select it, and copy it."),
    );
  }, [text]);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        {about} <strong role="status">{status}</strong>
      </p>
      <textarea readOnly rows={9} aria-label={title} value={text} />
    </Dialog>
  );
}
