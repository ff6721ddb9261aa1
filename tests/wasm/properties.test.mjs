import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, load } from "../../dist/estimators.js";
import { plain } from "../support/data.mjs";

// Whatever the sample and the options, each estimator gives finite numbers or an InputError.

const lab = await load();

const scale = fc.constantFrom(1, 1, 1, 1e-150, 1e-9, 1e9, 1e149);
const coordinate = fc.oneof(
  fc.integer({ min: 0, max: 2 }),
  fc.integer({ min: -1000, max: 1000 }).map((n) => n / 100),
);
const size = fc.oneof(
  fc.constantFrom(1e-300, 1e-150, 1e150, 0, -1),
  fc.integer({ min: 1, max: 500 }).map((n) => n / 100),
);
const count = fc.integer({ min: 1, max: 4 });
const maybe = (model) => fc.record(model, { requiredKeys: [] });

/** Small samples with repeats, constant features and extreme units, with labels, queries and means to match. */
const problems = (dimensions = fc.integer({ min: 1, max: 3 })) =>
  dimensions.chain((d) =>
    fc.array(fc.oneof(scale, fc.constant(0)), { minLength: d, maxLength: d }).chain((scales) => {
      const point = fc.tuple(...scales.map((unit) => coordinate.map((x) => (unit === 0 ? 0.1 : x * unit))));
      const anywhere = fc.oneof(
        point,
        fc.tuple(...scales.map(() => fc.tuple(coordinate, scale).map(([x, unit]) => x * unit))),
      );
      return fc.record({
        rows: fc.array(fc.tuple(point, fc.constantFrom("a", "b")), { minLength: 1, maxLength: 14, size: "max" }),
        others: fc.array(anywhere, { minLength: 1, maxLength: 3 }),
      });
    }),
  );

const family = fc.constantFrom("gaussian", "diagonal", "spherical", "shared", "laplace");
const shape = {
  kernel: fc.constantFrom("box", "triangular", "epanechnikov", "quartic", "gaussian"),
  metric: fc.constantFrom("euclidean", "manhattan", "chebyshev"),
};
const window = fc.oneof(
  maybe({ ...shape, h: fc.oneof(size, fc.constant("leave-one-out")) }),
  maybe({ ...shape, k: count }),
);

/** A log density may be −∞, where the density is zero. */
const logs = (values) => Array.from(values, (value) => (value === -Infinity ? 0 : value));

function ended(run) {
  run.finish();
  return run.frames;
}

function check(options, compute, dimensions) {
  let answered = 0;
  const property = fc.property(problems(dimensions), options, ({ rows, others }, given) => {
    let result;
    try {
      result = compute(
        rows.map(([point]) => point),
        given,
        others,
        rows.map(([, label]) => label),
      );
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    answered++;
    expect(JSON.stringify(plain(result))).not.toContain("not finite");
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
  expect(answered).toBeGreaterThan(200);
}

test("kmeans", () => {
  check(fc.option(count), (points, k, means) => ended(lab.kmeans(points, k ? { k } : { start: { means } })));
});

test("em", () => {
  const fixed = fc.subarray(["weights", "means", "covariances"]);
  check(
    fc.tuple(family, fc.option(fc.oneof(count, fc.constant("bic")), { freq: 2 }), fixed),
    (points, [family, k, fixed], others) => {
      const run = lab.em(points, { family, maxIterations: 60, ...(k ? { k } : { start: { means: others }, fixed }) });
      return [ended(run), run.responsibilities(), logs(run.logDensity(others))];
    },
  );
});

test("growingEm", () => {
  const options = maybe({ family, r: size.map((r) => r + 1), m0: count, guard: fc.boolean() });
  check(options, (points, given) => ended(lab.growingEm(points, { ...given, maxIterations: 60 })));
});

test("parzen", () => {
  check(window, (points, options, queries) => {
    const estimate = lab.parzen(points, options);
    return [estimate.h, logs(estimate.logDensity(queries))];
  });
});

test("classifier", () => {
  const method = fc.oneof(
    fc.constantFrom({ method: "frequency" }, { method: "gaussian" }, { method: "fisher" }),
    window.map((options) => ({ ...options, method: "parzen" })),
    fc.constantFrom(1, 2, "bic", "grown").map((k) => ({ method: "mixture", k })),
  );
  check(
    fc.tuple(method, maybe({ outlierRatio: size.map((r) => r + 1) })),
    (points, [options, more], queries, labels) => {
      const classifier = lab.classifier(points, labels, { ...options, ...more });
      return [classifier.predict(queries), classifier.posterior(queries), classifier.alpha, classifier.beta];
    },
  );
});

test("leaveOneOut", () => {
  const lists = fc.oneof(
    fc.record({ ...shape, h: fc.array(size, { maxLength: 2 }) }),
    fc.record({ ...shape, k: fc.array(count) }),
  );
  check(lists, (points, options, _, labels) => lab.leaveOneOut(points, labels, options));
});

test("bayesianLearning", () => {
  const belief = fc.oneof(
    coordinate,
    fc.tuple(coordinate, size).map(([a, b]) => ({ uniform: [a, a + b] })),
    fc.tuple(coordinate, size).map((normal) => ({ normal })),
  );
  const deviation = fc.oneof({ arbitrary: size, weight: 1 }, { arbitrary: fc.constantFrom(0.3, 1, 2), weight: 4 });
  const model = fc.record({ means: fc.tuple(belief, belief), deviations: fc.tuple(deviation, deviation) });
  const compute = (points, { means, deviations }, queries) => {
    const run = lab.bayesianLearning(points, { weights: [0.3, 0.7], means, deviations });
    return [ended(run), run.classProbabilities(queries), logs(run.logDensity(queries))];
  };
  check(model, compute, fc.constant(1));
});
