import type { DataId, DataTraits, OwnId } from "../../base/data/catalogue.ts";
import type { Language } from "../../base/text/index.ts";
import type { OwnData } from "../own-data/own-data.ts";

/** What choosing one's own data needs from the lab. */
export interface DataChooser {
  language: Language;
  own: OwnData;
  inUse: DataId;
  /** Whether the open lesson can use such data. */
  suits(traits: DataTraits): boolean;
  /** Opens a set in a lesson that needs no classes. Missing where the reader may not change lessons. */
  openForClustering?(id: OwnId): void;
  /** The results of exercises, which are forgotten together with the data. */
  results: { canErase: boolean; erase(): void };
}
