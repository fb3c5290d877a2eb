// What a dialog or a panel has around its content: a title, and ways to close it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watch } from "../../model/play/watch.ts";
import { Button } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import type { Shell } from "../shell/shell.ts";
import "./frames.css";

interface Props {
  shell: Shell;
  title: string;
  class: string;
  children: ComponentChildren;
}

function Bar(props: { id: string; title: string; onClose(): void; children?: ComponentChildren }) {
  const { id, title, onClose, children } = props;
  return (
    <div class="bar">
      <h2 id={id}>{title}</h2>
      {children}
      <Button class="quiet" icon="close" labelClass="unseen" onPress={onClose}>
        Close
      </Button>
    </div>
  );
}

/** Always modal, so that the tap that closes it reaches nothing behind it. */
export function Dialog({ shell, title, class: className, children }: Props) {
  const id = useUniqueId();
  const element = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // At once, not at the next render, so that whatever closed it can move the focus.
    return watch(shell.dialog, (name) => name || dialog?.close());
  }, [shell]);
  // The backdrop counts as the dialog itself, but lies outside its box.
  const isOutside = ({ target, clientX, clientY }: MouseEvent) => {
    const box = target === element.current ? element.current?.getBoundingClientRect() : undefined;
    return (
      box !== undefined &&
      (clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom)
    );
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={element}
      class={className}
      aria-labelledby={id}
      onCancel={() => shell.closeDialog()}
      onPointerDown={(event) => {
        isPressedOutside.current = isOutside(event);
      }}
      onClick={(event) => isPressedOutside.current && isOutside(event) && shell.closeDialog()}
    >
      <Bar id={id} title={title} onClose={() => shell.closeDialog()} />
      {children}
    </dialog>
  );
}

/** Stands beside the board, or under it on a phone, and leaves it in use. */
export function Panel(props: Props & { inBar?: ComponentChildren }) {
  const { shell, title, class: className, inBar, children } = props;
  const id = useUniqueId();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const close = () => {
    // The board that the workbench had put aside is there after the next render.
    if (shell.isAtWorkbench.value) requestAnimationFrame(() => shell.stage.focus());
    shell.panel.value = undefined;
    shell.stage.focus();
  };
  return (
    <section
      ref={element}
      class={`panel ${className}`}
      tabIndex={-1}
      aria-labelledby={id}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault();
        close();
      }}
    >
      <Bar id={id} title={title} onClose={close}>
        {inBar}
      </Bar>
      <div class="content">{children}</div>
    </section>
  );
}
