/** Something that happens, and those who want to know. */
export class Signal<Detail = void> {
  private listeners: ((detail: Detail) => void)[] = [];

  listen(listener: (detail: Detail) => void): void {
    this.listeners.push(listener);
  }

  emit(detail: Detail): void {
    for (const listener of this.listeners) listener(detail);
  }
}
