#pragma once

#include <cstdint>

#include "density/kmeans.hpp"
#include "density/random.hpp"

namespace density {

/// k-means++: k points of the sample, each drawn with probability proportional to its squared distance
/// from the nearest one drawn before.
Work<Points> scattered_means(const Sample& sample, Index k, Random& random);

/// The means of k groups that are dealt at random, like cards. All are close to the mean of the whole sample.
Points dealt_means(const Sample& sample, Index k, Random& random);

/// Of ten k-means++ starts, the one whose run ends with the least squared error.
Work<Points> best_kmeans_start(Sample sample, Index k, std::uint64_t seed, Index max_iterations);

}  // namespace density
