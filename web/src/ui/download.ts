export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Without a byte-order mark, Excel would read the names in its own code page. */
export const downloadCsv = (name: string, csv: string) => download(name, /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv);
