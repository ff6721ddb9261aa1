#include "density/sample.hpp"

#include "density/figures.hpp"
#include "density/marking.hpp"
#include "density/population.hpp"
#include "density/random.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

namespace {

struct Summary {
  Vector least;
  Vector greatest;
  Vector mean;
  Vector deviation;
};

Summary summary(const Sample& sample) {
  return {.least = sample.least(),
          .greatest = sample.greatest(),
          .mean = sample.mean(),
          .deviation = sample.deviation()};
}

Work<Sample> read_sample(Rows rows) {
  Points points = co_await from_rows_sliced(rows);
  co_return co_await Sample::sliced(std::move(points));
}

Vector uniforms(double seed, Index count) {
  Random random(to_seed(seed));
  Vector values(count);
  for (double& value : values) value = random.uniform();
  return values;
}

struct Drawn {
  Rows points{val::undefined()};
  Integers labels{val::undefined()};
};

Drawn drawn(Work<LabelledPoints>& work) {
  const LabelledPoints found = work.finish();
  return {.points = to_rows(found.points), .labels = to_integers(found.labels)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(sample) {
  emscripten::class_<Sample>("Sample");
  value_object<Summary>("Summary")
      .field("least", &Summary::least)
      .field("greatest", &Summary::greatest)
      .field("mean", &Summary::mean)
      .field("deviation", &Summary::deviation);
  value_object<Histogram>("Histogram")
      .field("edges", &Histogram::edges)
      .field("densities", &Histogram::densities);
  value_object<Population>("Population")
      .field("priors", &Population::priors)
      .field("classes", &Population::classes);
  value_object<Drawn>("Drawn").field("points", &Drawn::points).field("labels", &Drawn::labels);

  expose<check_size>("checkSize(m, d)");
  expose_work<Sample, +[](Work<Sample>& work) { return handle(work.finish()); }>("SampleWork");
  expose<+[](const Rows& points) { return handle(read_sample(points)); }>("makeSample(points)");
  expose<summary>("summary(sample)");
  expose<histogram>("histogram(sample, feature)");
  expose<+[](const Sample& sample, Index enough) { return sample.distinct_points(enough); }>(
      "distinctPoints(sample, enough)");
  expose<+[](const Sample& sample, const Rows& points) {
    return to_rows(sample.standardise(from_rows(points)));
  }>("standardise(sample, points)");
  expose<first_match>("firstMatch(answer, candidates, relative, absolute)");
  expose<uniforms>("uniforms(seed, count)");
  expose<geometric_steps>("geometricSteps(first, last, count)");
  expose<+[](Index size, Index count) { return to_integers(evenly_spaced(size, count)); }>(
      "evenlySpaced(size, count)");
  expose<+[](Index size, Index count) { return to_integers(subsample(size, count)); }>(
      "subsample(size, count)");

  expose_work<LabelledPoints, drawn>("DrawingWork");
  expose<population>("population(shape)");
  expose<+[](const Population& source, Index m, double seed) {
    return handle(draw(source, m, to_seed(seed)));
  }>("draw(population, m, seed)");
  expose<+[](Index m, double seed) { return handle(toss_coins(m, to_seed(seed))); }>("tossCoins(m, seed)");
  expose<+[](const Population& source) { return source.pooled(); }>("pooled(population)");
  expose<+[](const Population& source, const Indices& features) { return source.marginal(features); }>(
      "populationMarginal(population, features)");
  expose<+[](const Population& source, const Sample& sample) { return source.standardised(sample); }>(
      "standardisedPopulation(population, sample)");
}
