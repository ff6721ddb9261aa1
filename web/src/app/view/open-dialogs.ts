import type { Plot } from "../../plots/marks.ts";
import type { Dialogs } from "../../ui/dialog.ts";

export const openImport = (dialogs: Dialogs, source?: File | string) =>
  dialogs.show(async (frame) => new (await import("../../features/import/import-dialog.ts")).ImportDialog(frame, source));

export const openExport = (dialogs: Dialogs) =>
  dialogs.show(async (frame) => new (await import("../../features/export/export-dialog.ts")).ExportDialog(frame));

export const openShare = (dialogs: Dialogs) =>
  dialogs.show(async (frame) => new (await import("../../features/share/share-dialog.ts")).ShareDialog(frame));

export const openTable = (dialogs: Dialogs, plot: Plot) =>
  dialogs.show(async () => new (await import("../../plots/table-dialog.ts")).TableDialog(plot));
