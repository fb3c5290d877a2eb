import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props extends Omit<ComponentProps<"button">, "onClick" | "type"> {
  icon?: IconName;
  /** The label is for screen readers only, or has this class, which hides it when room is short. */
  labelClass?: "unseen" | "wide" | "narrow";
  /** Unlike `disabled`, false leaves the focus where it is. */
  isEnabled?: boolean;
  onPress(event: MouseEvent): void;
  children: ComponentChildren;
}

export function Button({ icon, labelClass, isEnabled = true, onPress, children, ...rest }: Props) {
  return (
    <button
      type="button"
      aria-disabled={isEnabled ? undefined : true}
      onClick={(event) => isEnabled && onPress(event)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {labelClass ? <span class={labelClass}>{children}</span> : children}
    </button>
  );
}

/** For a press that a double click must not repeat, here or on a button that takes this one's place. */
export function once(run: () => unknown): Props["onPress"] {
  return ({ detail }) => void (detail > 1 || run());
}

interface ChoicesProps<T> {
  options: readonly { value: T; label: string }[];
  chosen: T | undefined;
  onChoose(value: T, event: MouseEvent): void;
}

/** Buttons of which one is pressed. */
export function Choices<T extends string | number>({ options, chosen, onChoose }: ChoicesProps<T>) {
  return (
    <>
      {options.map(({ value, label }) => (
        <Button
          key={value}
          aria-pressed={value === chosen}
          onPress={(event) => onChoose(value, event)}
        >
          {label}
        </Button>
      ))}
    </>
  );
}
