import { html, nothing } from "lit";
import { problemsOf } from "../../../base/document/document.ts";
import { plainText } from "../../../base/document/markdown.ts";
import { excessOf } from "../../../base/document/read.ts";
import { downloading } from "../../../base/loader.ts";
import { LINK_VERSION } from "../../../base/settings/link.ts";
import { lineList } from "../../../base/text/explain.ts";
import { ProblemFault, resultId } from "../../../features/exercises/identity.ts";
import { printingRow } from "../../../features/exercises/printing-row.ts";
import { withFrontMatter, withoutRemarks } from "../../../features/notes/edits.ts";
import { dataIdsIn, toFile } from "../../../features/notes/file.ts";
import { noteWords } from "../../../features/notes/words.ts";
import { program } from "../../../features/share/program.ts";
import { savedPage } from "../../../features/share/saved-page.ts";
import { checkbox } from "../../../ui/controls/inputs.ts";
import type { DialogContent } from "../../../ui/dialog.ts";
import { download, fileName } from "../../../ui/download.ts";
import type { Shell } from "../screen.ts";
import type { Desk, OpenNote } from "./desk.ts";
import { loadProblems } from "./problems.ts";

/** The open document as a file. Only the author's own Markdown has the remarks without being asked for them. */
export function downloadDialog(shell: Shell, desk: Desk, { source, document }: OpenNote): () => DialogContent {
  const { model, language, redraw } = shell;
  const words = noteWords(language);
  const text = words.download;
  const title = plainText(document.title) || words.untitled;
  const name = fileName(title);
  const { seed, blocks } = document;
  const problems = problemsOf(document);
  let faultyLines = blocks.flatMap(({ kind, line }) => (kind === "fault" ? line : []));
  const forStudents = withoutRemarks(source, document);
  const sets = dataIdsIn(forStudents).flatMap((id) => desk.datasetOf(id) ?? []);
  let keepsRemarks = false;
  // Whether a problem can be posed is known only once it has been tried.
  for (const block of problems)
    loadProblems(shell, desk, document, [block]).catch((error) => {
      if (error instanceof ProblemFault) faultyLines = [...faultyLines, block.line].sort((a, b) => a - b);
      redraw();
    });

  async function page(isScorm: boolean): Promise<string> {
    const markdown = keepsRemarks && !isScorm ? source : forStudents;
    return savedPage(await program(), {
      version: Number(LINK_VERSION),
      settings: { tab: "notes", lang: language.code, ...(isScorm && { hide: "notes" }) },
      document: toFile(markdown, desk.datasetOf),
      ...(isScorm && { scorm: true, problems: problems.map((block) => resultId(block, seed)) }),
    });
  }
  const saveMarkdown = () =>
    download(`${name}.md`, toFile(withFrontMatter(source, {}), desk.datasetOf), "text/markdown");
  const savePage = () => model.attempt(async () => download(`${name}.html`, await page(false), "text/html"));
  const saveScorm = () =>
    model.attempt(async (signal) => {
      const { scormPackage } = await downloading("share", import("../../../features/share/scorm-package.ts"));
      const zip = await scormPackage(signal, `notes-${seed ?? 0}`, title, new Blob([await page(true)]));
      download(`${name}-scorm.zip`, zip, "application/zip");
    });
  const print = (count: number) =>
    model.attempt(async (signal) => {
      const { downloadVariants } = await downloading("exercises", import("../../../features/exercises/print.ts"));
      await downloadVariants(
        { problems: await loadProblems(shell, desk, document), count, title, seed },
        language,
        signal,
      );
    });
  const row = (label: string, about: string, save: () => void) =>
    html`<div class="download-row"><button type="button" @click=${save}>${label}</button><p class="help">${about}</p></div>`;
  const setRemarks = (on: boolean) => {
    keepsRemarks = on;
    redraw();
  };
  const isWhole = !excessOf(source);

  return () => ({
    title: text.title,
    body: html`
      ${faultyLines.length > 0 ? html`<p class="banner" role="alert">${text.faults(lineList(faultyLines, faultyLines.length))}</p>` : nothing}
      ${sets.length > 0 ? html`<p class="banner">${text.holdsData}</p>` : nothing}
      ${isWhole ? row(language.text.share.file, seed ? text.assignmentPage : text.page, savePage) : nothing}
      ${blocks.some(({ kind }) => kind === "remarks") ? checkbox(text.keepRemarks, keepsRemarks, setRemarks) : nothing}
      ${row(text.markdown, text.aboutMarkdown, saveMarkdown)}
      ${isWhole ? row(language.text.share.scorm, text.scorm, saveScorm) : nothing}
      ${problems.length > 0 ? printingRow(language, redraw, print) : nothing}
      <p class="help" aria-live="polite">${model.isBusy ? language.text.pending : ""}</p>`,
  });
}
