export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Without a byte-order mark, Excel would read the names in its own code page. */
export const csvFile = (csv: string) => new Blob(/\P{ASCII}/u.test(csv) ? ["\ufeff", csv] : [csv]);

export const downloadCsv = (name: string, csv: string) => download(name, csvFile(csv));

/** Anyone's words as the name of a file, with nothing in it that a file system minds. */
export const fileName = (words: string) =>
  [...words.replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ")]
    .slice(0, 80)
    .join("")
    .replace(/^[ -]+|[ -]+$/g, "") || "notes";
