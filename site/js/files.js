// Files that come into the page, and go out of it.

const MAX_BACKUP_BYTES = 200 * 2 ** 20;

/** @param {(files: File[]) => void} arrived hears of files dropped or pasted anywhere */
export function watchFiles(arrived) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    // Cells copied from a spreadsheet come with a picture of themselves.
    const typing = event.target instanceof HTMLTextAreaElement && data?.types.includes("text/plain");
    if (!data?.files.length || typing) return;
    event.preventDefault();
    arrived([...data.files]);
  };
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/** @param {Event} event */
export function filesOf(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const files = [...(input.files ?? [])];
  // Choosing the same file again should count as a change.
  input.value = "";
  return files;
}

/** @param {File} file */
export async function readText(file) {
  if (file.size > MAX_BACKUP_BYTES) throw new Error("too-large");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
