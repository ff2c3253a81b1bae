/** Safari reads a download's address some time after the click, so it must stay valid meanwhile. */
const DOWNLOAD_MS = 60_000;

/** Has the browser download a file, under the file's name. */
export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { download: file.name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
