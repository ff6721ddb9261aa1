import type { Part } from "../../shell/parts.ts";

export const share = {
  title: "Share",
  show: "Show",
  controls: "Controls",
  parts: {
    nav: "Navigation",
    tools: "Export and Share",
    title: "Title",
    data: "Data",
    parameters: "Parameters",
    transport: "Step buttons",
    status: "What this step does",
    formulas: "Formulas",
    results: "Tables and small plots",
    text: "Text",
  } satisfies Record<Part, string>,
  preview: "Preview",
  address: "Where Density Lab is hosted",
  local: "This address works only on this computer. Type the public one, or download the file.",
  link: "Link",
  iframe: "Frame",
  element: "Element",
  copy: "Copy",
  copied: "Copied",
  tooBig: "This data is too big for a link. Download the file instead: it holds the data and works anywhere.",
  file: "Download one HTML file",
  damaged:
    "The setting points, which holds this link’s data, is damaged, cut short or too large. Ask for the link again, or open the data from a file.",
  unreadable: (cause: string) => `This page’s data could not be read. ${cause}`,
  notFetched: (address: string) => `The file ${address} could not be fetched. It must be on the same site as the page.`,
  noColumn: (name: string) => `There is no suitable column “${name}”.`,
};
