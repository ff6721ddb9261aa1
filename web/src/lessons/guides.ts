import type { RawSettings } from "../base/settings/fields.ts";

/** One stage of a guided path. It sets the lab, asks for a prediction, and then changes the lab to show the answer. */
export interface Stage {
  set: RawSettings;
  /** What to outline: `plots`, `step`, `results`, or the name of a control. */
  watch: string;
  /** Whether the results would give the answer away, and so wait for the prediction. */
  hidesResults?: boolean;
  reveal: RawSettings;
  /** The index of the right prediction. */
  right: number;
}

export interface StageText {
  title: string;
  tell: string;
  ask: string;
  options: string[];
  why: string;
  /** Where the texts have it. */
  source: string;
}

export type Guide<T = Record<string, StageText>> = Record<keyof T, Stage>;

const guides = import.meta.glob<Guide>("../lessons/*/guide.ts", { eager: true, import: "default" });
const texts = import.meta.glob<Record<string, StageText>>("../lessons/*/text/guide.*.ts", {
  eager: true,
  import: "default",
});

export function stagesOf(lesson: string, language: string): (Stage & StageText & { name: string })[] {
  const text = texts[`../lessons/${lesson}/text/guide.${language}.ts`];
  return Object.entries(guides[`../lessons/${lesson}/guide.ts`] ?? {}).map(([name, stage]) => ({
    name,
    ...stage,
    ...(text?.[name] as StageText),
  }));
}
