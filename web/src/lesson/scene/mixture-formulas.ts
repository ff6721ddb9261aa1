import type { Family } from "#api/mixture.ts";
import { at } from "../../base/lists.ts";
import type { NumberFormat } from "../../base/text/number-format.ts";
import type { MixtureFacts } from "../compute/mixture.ts";
import type { Scene } from "../lesson.ts";
import { leading, tex, toned } from "./tex.ts";

type Arithmetic = Pick<Scene, "formulas" | "working">;

const SPREADS: Record<Family, string> = {
  gaussian: tex`\Sigma_j = \tfrac1{m w_j}{\textstyle\sum_i} g_{ij}(x_i-\mu_j)(x_i-\mu_j)^{\top}`,
  diagonal: tex`\sigma_{jf}^2 = \tfrac1{m w_j}{\textstyle\sum_i} g_{ij}(x_{if}-\mu_{jf})^2`,
  spherical: tex`\sigma_j^2 = \tfrac1{d\,m w_j}{\textstyle\sum_i} g_{ij}\Vert x_i-\mu_j\Vert^2`,
  shared: tex`\Sigma = \tfrac1m{\textstyle\sum_{i,j}} g_{ij}(x_i-\mu_j)(x_i-\mu_j)^{\top}`,
  laplace: tex`b_{jf} = \tfrac1{m w_j}{\textstyle\sum_i} g_{ij}\,|x_{if}-\mu_{jf}|`,
};

const pointLine = ({ selected }: MixtureFacts, format: NumberFormat) =>
  tex`x_{${selected.index + 1}} = ${format.texPoint(selected.at)}`;

/** p(xᵢ), term by term. */
export function densityWorking(facts: MixtureFacts, format: NumberFormat): string[] {
  const { weights, densities, density, responsibilities } = facts.working;
  const shown = leading(responsibilities, 2);
  const terms = shown.map((j) => toned(j, tex`${format.tex(at(weights, j))}\cdot${format.tex(at(densities, j))}`));
  const sum = [...terms, ...(shown.length < weights.length ? ["\\ldots"] : [])].join("+");
  return [pointLine(facts, format), tex`p(x_{${facts.selected.index + 1}}) = ${sum} = ${format.tex(density)}`];
}

export function startArithmetic(facts: MixtureFacts, format: NumberFormat): Arithmetic {
  return { formulas: [tex`p(x) = \sum\nolimits_j w_j\,\varphi(x,\theta_j)`], working: densityWorking(facts, format) };
}

export function expectArithmetic(facts: MixtureFacts, format: NumberFormat): Arithmetic {
  const { terms, density, responsibilities } = facts.working;
  const share = (j: number) => {
    // Far out, both parts of the fraction underflow; the responsibility, found from their logs, does not.
    const fraction = density > 0 ? tex`\frac{${toned(j, format.tex(at(terms, j)))}}{${format.tex(density)}} = ` : "";
    return tex`${toned(j, `g_{${facts.selected.index + 1},${j + 1}}`)} = ${fraction}${format.tex(at(responsibilities, j))}`;
  };
  return {
    formulas: [
      tex`g_{ij} = \frac{w_j\,\varphi(x_i,\theta_j)}{p(x_i)}`,
      tex`p(x_i) = \sum\nolimits_j w_j\,\varphi(x_i,\theta_j)`,
    ],
    working: [...densityWorking(facts, format), ...leading(responsibilities).map(share)],
  };
}

/** The working is for the component that has most of the selected point. */
export function maximizeArithmetic(
  facts: MixtureFacts,
  format: NumberFormat,
  family: Family,
  fixed: readonly string[],
  m: number,
): Arithmetic {
  const { frame, selected, working } = facts;
  const [j = 0] = leading(working.responsibilities, 1);
  const g = format.tex(at(working.responsibilities, j));
  const mass = format.tex(at(frame.masses, j));
  const mean = format.texPoint(frame.means[j] ?? []);
  const x = selected.at.length === 1 ? format.texFactor(at(selected.at, 0)) : format.texPoint(selected.at);
  // With the weights held fixed, Σ g is no longer m w.
  const divided = (rule: string) => (fixed.includes("weights") ? rule.replace("m w_j", tex`\sum_i g_{ij}`) : rule);
  const laplace = family === "laplace";

  const parts = {
    weights: [
      tex`w_j = \tfrac1m{\textstyle\sum_i} g_{ij}`,
      tex`${toned(j, `w_{${j + 1}}`)} = \frac{\ldots+${toned(j, g)}+\ldots}{${m}} = \frac{${mass}}{${m}} = ${format.tex(at(frame.weights, j))}`,
    ],
    means: laplace
      ? [tex`\mu_j = \operatorname{med}(x_i;\,g_{ij})`, tex`${toned(j, tex`\mu_{${j + 1}}`)} = ${mean}`]
      : [
          tex`\mu_j = \tfrac1{m w_j}{\textstyle\sum_i} g_{ij}x_i`,
          tex`${toned(j, tex`\mu_{${j + 1}}`)} = \frac{\ldots+${toned(j, g)}\cdot${x}+\ldots}{${mass}} = ${mean}`,
        ],
    covariances: [SPREADS[family]],
  };
  const free = Object.entries(parts).flatMap(([name, lines]) => (fixed.includes(name) ? [] : [lines]));
  return { formulas: free.map(([rule = ""]) => divided(rule)), working: free.flatMap((lines) => lines.slice(1)) };
}
