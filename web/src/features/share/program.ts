import { assetBytes } from "#api/assets.ts";
import { downloading } from "../../base/loader.ts";

export const SCRIPT = "density-lab.js";

export const inlineScript = () => document.getElementById("density-lab-script")?.textContent;

/** The program as one script: this page's own if it is the single file, or else the one beside the site. */
export async function program(): Promise<string> {
  return inlineScript() ?? new TextDecoder().decode(await downloading("share", assetBytes(SCRIPT)));
}
