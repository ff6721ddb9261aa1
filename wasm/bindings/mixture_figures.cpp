#include "density/mixture_figures.hpp"

#include "density/families/gaussian.hpp"
#include "density/input_error.hpp"
#include "density/jensen.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

namespace {

struct ComponentDraws {
  Points points;
  Indices components;
};

void check_weights(const Sample& sample, const Vector& g) {
  require_option(g.size() == sample.size() && g.minCoeff() >= 0 && g.maxCoeff() <= 1 && g.sum() > 0, "g",
                 "must have a number from 0 to 1 for each point, and not only zeros");
}

}  // namespace

EMSCRIPTEN_BINDINGS(mixture_figures) {
  value_object<ComponentDraws>("ComponentDraws")
      .field("points", &ComponentDraws::points)
      .field("components", &ComponentDraws::components);
  value_object<ShareTotals>("ShareTotals")
      .field("rows", &ShareTotals::rows)
      .field("columns", &ShareTotals::columns)
      .field("total", &ShareTotals::total);
  value_object<Jensen>("Jensen")
      .field("logA", &Jensen::log_a)
      .field("logB", &Jensen::log_b)
      .field("mean", &Jensen::mean)
      .field("logOfMean", &Jensen::log_of_mean)
      .field("meanOfLogs", &Jensen::mean_of_logs)
      .field("gap", &Jensen::gap);

  expose<+[](const Mixture& mixture, Index m, double seed) {
    const LabelledPoints drawn = draw_components(mixture, m, to_seed(seed));
    return ComponentDraws{.points = drawn.points, .components = drawn.labels};
  }>("drawComponents(mixture, m, seed)");
  expose<+[](const Rows& g) { return share_totals(from_rows(g)); }>("shareTotals(g)");
  expose<+[](const Rows& g, double level) { return count_decided(from_rows(g), level); }>(
      "countDecided(g, level)");
  expose<+[](const Sample& sample, const Vector& g) {
    check_weights(sample, g);
    return weighted_mean(sample, g);
  }>("weightedMean(sample, g)");
  expose<+[](const Sample& sample, const Vector& g, const Vector& mean) {
    check_weights(sample, g);
    check_points(mean.transpose(), sample.dimensions());
    return gaussian_family()->fit_spread(sample, g, mean);
  }>("weightedCovariance(sample, g, mean)");
  expose<largest_distance>("largestDistance(a, b)");
  expose<along_line>("alongLine(a, b, places)");
  expose<jensen>("jensen(a, b, share)");
}
