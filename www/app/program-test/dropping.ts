// Files from a drop or a picker, with their paths.

import { type DroppedFile, MOST_FILES, SKIPPED_FOLDER } from "../../model/testing/dropped-files.ts";

export const pickedFiles = (files: Iterable<File>): DroppedFile[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** It must be called while the drop event is being handled. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<DroppedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(files);
  const found: DroppedFile[] = [];
  for (const entry of entries) {
    if (found.length > MOST_FILES) break;
    if (isFile(entry)) {
      const file = await new Promise<File | undefined>((resolve) =>
        entry.file(resolve, () => resolve(undefined)),
      );
      if (file) found.push({ path: entry.fullPath.slice("/".length), file });
    } else if (!SKIPPED_FOLDER.test(entry.name)) {
      entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    }
  }
  return found;
}

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** A folder is read a hundred entries at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (some.length === 0) return children;
    children.push(...some);
  }
}
