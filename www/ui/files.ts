// Files on their way in: chosen, dropped, or inside a dropped folder.

/** A class is no larger than this. */
export const MOST_FILES = 1000;

export interface NamedFile {
  /** Its path within the folder that was dropped, or else its own name. */
  name: string;
  file: File;
}

export function named(files: FileList | null): NamedFile[] {
  return [...(files ?? [])].map((file) => ({ name: file.name, file }));
}

/** Stops once there are too many, since a whole disk may have been dropped. */
async function collect(entry: FileSystemEntry, found: NamedFile[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(new File([], entry.name))),
    );
    found.push({ name: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a hundred entries at a time.
  while (found.length <= MOST_FILES) {
    const entries = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (entries.length === 0) return;
    // `.DS_Store` and `.git` are nobody's work.
    for (const inner of entries) if (!inner.name.startsWith(".")) await collect(inner, found);
  }
}

export function takeDroppedFiles(target: HTMLElement, take: (files: NamedFile[]) => void): void {
  target.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  target.addEventListener("drop", async (event) => {
    const { items = [], files = null } = event.dataTransfer ?? {};
    if (!files?.length) return;
    // Or the file would replace the page.
    event.preventDefault();
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some((entry) => entry.isDirectory)) return take(named(files));
    const found: NamedFile[] = [];
    for (const entry of entries) await collect(entry, found);
    take(found);
  });
}
