/** The bytes of a bundled file. A one-script build has it inline; the site has it beside the page. */
export async function assetBytes(url: string): Promise<Uint8Array<ArrayBuffer>> {
  if (url.startsWith("data:")) {
    // A strict Content Security Policy forbids fetching even a data URL.
    const binary = atob(url.slice(url.indexOf(",") + 1));
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    return bytes;
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The same, of a file that is bundled gzipped. */
export async function unzipped(url: string): Promise<Response> {
  return new Response(new Blob([await assetBytes(url)]).stream().pipeThrough(new DecompressionStream("gzip")));
}
