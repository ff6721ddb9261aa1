import { toLists } from "#api/points.ts";
import type { Script } from "../../lesson/compute.ts";

/** Lists of numbers and of strings are written alike in JSON and in Python. Beyond ASCII, all is escaped. */
const literal = (value: unknown) =>
  JSON.stringify(value).replace(/[^ -~]/gu, (letter) => `\\U${letter.codePointAt(0)?.toString(16).padStart(8, "0")}`);

function kmeans({ start, iterations }: Script): string {
  return `from sklearn.cluster import KMeans

# A point exactly halfway between two means goes to the first in Density Lab; here rounding decides.
means = np.array(${literal(start.means)}, dtype=float)
model = KMeans(len(means), init=means, n_init=1, max_iter=${iterations}, tol=0, algorithm="lloyd").fit(X)

print("means", model.cluster_centers_.tolist())
print("squared error", model.inertia_)
`;
}

/** Each family's name in scikit-learn, and its precisions in the shape that is wanted there. */
const FAMILIES = {
  gaussian: ["full", "np.linalg.inv(covariances)"],
  shared: ["tied", "np.linalg.inv(covariances[0])"],
  diagonal: ["diag", "1 / np.diagonal(covariances, axis1=1, axis2=2)"],
  spherical: ["spherical", "1 / covariances[:, 0, 0]"],
};

function mixture({ start, iterations, family, ridge = 0 }: Script): string {
  const [type, precisions] = FAMILIES[family as keyof typeof FAMILIES];
  return `import warnings
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import GaussianMixture

covariances = np.array(${literal(start.covariances)}, dtype=float)

# scikit-learn stops by another rule than delta, so it is told how many M-steps to take. reg_covar is the ridge.
warnings.simplefilter("ignore", ConvergenceWarning)
model = GaussianMixture(
    ${start.means.length},
    covariance_type="${type}",
    weights_init=${literal(start.weights)},
    means_init=${literal(start.means)},
    precisions_init=${precisions},
    init_params="random",
    max_iter=${iterations},
    tol=0,
    reg_covar=${ridge},
).fit(X)

print("weights", model.weights_.tolist())
print("means", model.means_.tolist())
print("covariances", model.covariances_.tolist())
print("log-likelihood", model.score(X) * len(X))
`;
}

/** A script that repeats a run in scikit-learn. The points come last, so that the part to read comes first. */
export function writePython(script: Script): string {
  const body = (script.estimator === "KMeans" ? kmeans : mixture)(script);
  const [imports = "", ...steps] = body.split("\n\n");
  const indented = steps.join("\n\n").replace(/^(?=.)/gm, "    ");
  const rows = toLists(script.points).map((point) => point.join(" "));
  return `"""Repeats a Density Lab run in scikit-learn, from the same start."""

${imports}
import numpy as np

FEATURES = ${literal(script.names)}


def fit(X):
${indented}

POINTS = """
${rows.join("\n")}
"""

fit(np.array(POINTS.split(), dtype=float).reshape(-1, len(FEATURES)))
`;
}
