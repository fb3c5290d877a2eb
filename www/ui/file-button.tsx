import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";

export function FileButton({ label, onPick }: { label: string; onPick(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [file] = input.files ?? [];
    // Otherwise the same file, changed on disk, could not be picked again.
    input.value = "";
    if (file) onPick(file);
  };
  return (
    <>
      <Button class="small" onPress={() => picker.current?.click()}>
        {label}
      </Button>
      <input ref={picker} type="file" hidden onChange={take} />
    </>
  );
}
