#include "density/kmeans_start.hpp"

#include <utility>

#include "density/stretches.hpp"
#include "density/ties.hpp"
#include "simd/clusters.hpp"

namespace density {

Work<Points> scattered_means(const Sample& sample, Index k, Random& random) {
  check_cluster_count(sample, k);
  Points means(k, sample.dimensions());
  Vector drawn = sample.point(random.below(sample.size()));
  means.row(0) = drawn;
  Vector to_nearest = Vector::Constant(sample.size(), infinity);
  for (Index j = 1; j < k; ++j) {
    co_await in_stretches(sample.size(), 2 * sample.dimensions(), [&](Index first, Index end) {
      simd::lower_to_distances(sample.points(), drawn, first, end, to_nearest);
    });
    drawn = sample.point(random.weighted(to_nearest));
    means.row(j) = drawn;
    co_yield real(j) / real(k);
  }
  co_return means;
}

Points dealt_means(const Sample& sample, Index k, Random& random) {
  check_cluster_count(sample, k);
  Labels groups(sample.size());
  for (Index i = 0; i < sample.size(); ++i) {
    groups[i] = static_cast<std::uint8_t>(i % k);
    std::swap(groups[i], groups[random.below(i + 1)]);
  }
  return update_step(sample.points(), groups, k);
}

Work<Points> best_kmeans_start(Sample sample, Index k, std::uint64_t seed, Index max_iterations) {
  constexpr int attempts = 10;
  Random random(seed);
  Points best;
  double least_error = infinity;
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const Points start = co_await scattered_means(sample, k, random);
    const KMeansFrame end =
        co_await run_to_end(KMeans(sample, start, max_iterations), real(attempt) / attempts);
    if (clearly_less(end.squared_error, least_error)) {
      best = start;
      least_error = end.squared_error;
    }
  }
  co_return best;
}

}  // namespace density
