// localStorage, which may be full, or throw at the first touch.

const PREFIX = "gridyard.";

export type SaveFailure = "full" | "forbidden";

export function read(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** With no value, removes the key. */
export function write(key: string, value?: string): SaveFailure | undefined {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "forbidden";
  }
}

export function keysIn(folder: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));
    return keys.map((key) => key.slice(PREFIX.length + folder.length));
  } catch {
    return [];
  }
}
