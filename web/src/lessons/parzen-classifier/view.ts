import type { View } from "../../lesson/lesson.ts";
import type { Facts } from "./compute.ts";
import type { OwnSettings } from "./settings.ts";
import type en from "./text/en.ts";

export type OwnView = View<OwnSettings, Facts, typeof en>;
