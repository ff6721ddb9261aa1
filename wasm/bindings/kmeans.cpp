#include "density/kmeans.hpp"

#include "density/figures.hpp"
#include "density/kmeans_start.hpp"
#include "density/landscape.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(KMeansCallback);

auto start_run(const Sample& sample, const Points& means, Index max_iterations,
               const KMeansCallback& report) {
  return handle(report_frames(KMeans(sample, means, max_iterations), report));
}

auto take_up_run(const Sample& sample, const KMeansFrame& last, Index max_iterations,
                 const KMeansCallback& report) {
  return handle(report_frames(KMeans(sample, last, max_iterations), report));
}

Work<Points> scattered(Sample sample, Index k, double seed) {
  Random random(to_seed(seed));
  co_return co_await scattered_means(sample, k, random);
}

Points dealt(const Sample& sample, Index k, double seed) {
  Random random(to_seed(seed));
  return dealt_means(sample, k, random);
}

auto best_start(const Sample& sample, Index k, double seed, Index max_iterations) {
  return handle(best_kmeans_start(sample, k, to_seed(seed), max_iterations));
}

}  // namespace

EMSCRIPTEN_BINDINGS(kmeans) {
  emscripten::value_object<ClusterSums>("ClusterSums")
      .field("counts", &ClusterSums::counts)
      .field("offsets", &ClusterSums::offsets)
      .field("squaredErrors", &ClusterSums::squared_errors);
  with_frame_fields(emscripten::value_object<KMeansFrame>("KMeansFrame"))
      .field("means", &KMeansFrame::means)
      .field("assignedTo", &KMeansFrame::assigned_to)
      .field("sums", &KMeansFrame::sums)
      .field("turnover", &KMeansFrame::turnover)
      .field("squaredError", &KMeansFrame::squared_error);
  emscripten::register_type<KMeansCallback>("(frame: KMeansFrame) => void");
  expose_work<Labels, finish_as_integers<Labels>>("LabelsWork");
  emscripten::value_object<KMeansWorking>("KMeansWorking")
      .field("means", &KMeansWorking::means)
      .field("squaredDistances", &KMeansWorking::squared_distances)
      .field("cluster", &KMeansWorking::cluster);

  expose<start_run>("startKmeans(sample, means, maxIterations, report)");
  expose<take_up_run>("takeUpKmeans(sample, last, maxIterations, report)");
  expose<+[](const Sample& sample, Index k, double seed) { return handle(scattered(sample, k, seed)); }>(
      "scatteredMeans(sample, k, seed)");
  expose<dealt>("dealtMeans(sample, k, seed)");
  expose<best_start>("bestKmeansStart(sample, k, seed, maxIterations)");
  expose<+[](const Sample& sample, const KMeansFrame& frame) { return handle(labels(sample, frame)); }>(
      "kmeansLabels(sample, frame)");
  expose<+[](const Sample& sample, const KMeansFrame& frame, Index i) { return working(sample, frame, i); }>(
      "kmeansWorking(sample, frame, point)");
  expose<cells>("cells(means, frame)");
  expose<+[](const Sample& sample, const Vector& axis) {
    return handle(squared_error_landscape(sample, axis));
  }>("squaredErrorLandscape(sample, axis)");
}
