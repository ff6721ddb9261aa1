import type { EmFrame } from "#api/em.ts";
import { FAMILIES } from "#api/names.ts";
import { builtInTraits } from "../../base/data/catalogue.ts";
import { coordinateName } from "../../base/data/names.ts";
import { type PatchOf, patch } from "../../base/settings/fields.ts";
import { subscript } from "../../base/text/number-format.ts";
import type { Mark } from "../../plots/marks/index.ts";
import type { MixtureFacts } from "../compute/mixture.ts";
import type { Action } from "../lesson.ts";
import { familyOf, type MixtureSettings } from "../settings/mixture.ts";
import { type AnyView, project } from "./data-plot.ts";
import { useFamily } from "./family.ts";
import { ridgeMends } from "./ridge.ts";

// A collapse on the page: why it happened, the points to blame, and the ways out.

const collapsedComponent = ({ notes }: EmFrame) => notes.find(({ code }) => code === "collapsed")?.component;

/** Why a frame is a collapse, if it is one. */
export function collapseText({ common, format, data }: AnyView, { frame, caught }: MixtureFacts): string | undefined {
  const j = collapsedComponent(frame);
  if (j === undefined) return undefined;
  const text = common.methods.mixture;
  if (frame.masses?.[j] === 0) return text.starved(String(j + 1));
  if (!caught) return text.shrank(String(j + 1));
  const names = caught.first.map((i) => `x${subscript(i)}`).join(", ");
  const more = caught.count - caught.first.length;
  const { alike } = caught;
  const cause = alike ? ` ${text.alike(coordinateName(common, data, alike.axis), format.number(alike.value))}` : "";
  return `${text.shrank(String(j + 1))} ${text.caught(more > 0 ? text.andMore(names, format.count(more)) : names)}${cause}`;
}

export function haloMarks({ data }: AnyView, { caught }: MixtureFacts): Mark[] {
  return caught?.halos.map((point) => ({ kind: "marker", look: "halo", tone: "alert", ...project(data, point) })) ?? [];
}

/** Each goes to the end of the mended run. A start that was put on the points is no use without them, hence `newStart`. */
export function collapseMends<S extends MixtureSettings>(
  view: AnyView<S>,
  { caught }: MixtureFacts,
  newStart?: PatchOf<S>,
): Action<S>[] {
  const { settings, common } = view;
  if (!caught) return [];
  const without = caught.rows && [...(settings.without ?? []), ...caught.rows];
  const suited = view.data.standardised ? undefined : builtInTraits(view.data.id)?.family;
  const mends: Action<MixtureSettings>[] = [
    ...(suited && suited !== familyOf(settings) ? [useFamily(view, suited)] : []),
    ...(without
      ? [
          {
            label: common.methods.mixture.leaveOut[caught.count > 1 ? "many" : "one"],
            patch: { ...newStart, ...patch<MixtureSettings>({ without }) },
          },
        ]
      : []),
    ...(FAMILIES[familyOf(settings)].spread === "covariances" ? ridgeMends(view, settings) : []),
  ];
  return mends.map((mend) => ({ ...mend, patch: { ...mend.patch, step: "last" } }));
}
