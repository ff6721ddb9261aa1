const files = import.meta.glob<string>("./samples/*.md", { eager: true, query: "?raw", import: "default" });

/** The documents that come with the site. Each is `note=sample-…` in a link. */
export const SAMPLES = ["lecture", "lab", "homework"] as const;

export const sampleSource = (id: string, language = "en"): string | undefined =>
  id.startsWith("sample-") ? files[`./samples/${id.slice("sample-".length)}.${language}.md`] : undefined;
