import type { ComponentChildren, JSX } from "preact";

interface OnceProps {
  class?: string;
  "aria-label"?: string;
  disabled?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

/** For what would hit something else the second time. A double click or a held key is one press. */
export function OnceButton({ onPress, ...props }: OnceProps): JSX.Element {
  return (
    <button
      type="button"
      {...props}
      onMouseDown={(event) => event.detail > 1 && event.preventDefault()} // Nor takes the focus back.
      onClick={(event) => event.detail <= 1 && onPress()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    />
  );
}
