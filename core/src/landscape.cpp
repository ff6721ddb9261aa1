#include "density/landscape.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "density/em.hpp"
#include "density/input_error.hpp"
#include "simd/assignment.hpp"
#include "simd/expectation.hpp"

namespace density {
namespace {

template <class Height>
Work<Matrix> tabulate(Vector axis, Height height) {
  Matrix heights(axis.size(), axis.size());
  for (Index r = 0; r < axis.size(); ++r) {
    for (Index c = 0; c < axis.size(); ++c) {
      heights(r, c) = height(axis[c], axis[r]);
      co_yield real(r) / real(axis.size());
    }
  }
  co_return heights;
}

Mixture with_means(Mixture mixture, double first, double second) {
  mixture.components[0].mean[0] = first;
  mixture.components[1].mean[0] = second;
  return mixture;
}

bool is_peak(const Matrix& heights, Index r, Index c) {
  return (heights.block(r - 1, c - 1, 3, 3).array() >= heights(r, c)).count() == 1;
}

}  // namespace

Work<Matrix> squared_error_landscape(Sample sample, Vector axis) {
  require_option(sample.dimensions() == 1, "points", "must lie on a line");
  return tabulate(std::move(axis), [sample = std::move(sample)](double first, double second) {
    const Points means{{first}, {second}};
    return simd::cluster_sums(sample.points(), simd::assign_step(sample.points(), means), means)
        .squared_errors.sum();
  });
}

Work<LikelihoodLandscape> likelihood_landscape(Sample sample, Mixture mixture, Vector axis) {
  require_option(sample.dimensions() == 1 && mixture.size() == 2, "start", "must have two means on a line");
  require_option(allows_means(*mixture.family, axis), "axis", "must hold means that the family can have");
  Matrix g = Matrix::Zero(sample.size(), 2);
  const Matrix heights = co_await tabulate(axis, [&](double first, double second) {
    return simd::e_step(sample.points(), with_means(mixture, first, second), g).log_likelihood;
  });

  const EmOptions only_means{.delta = 1e-10, .fixed = {.weights = true, .spreads = true}};
  std::vector<EmFrame> tops;
  for (Index r = 1; r + 1 < axis.size(); ++r) {
    for (Index c = 1; c + 1 < axis.size(); ++c) {
      if (!is_peak(heights, r, c)) continue;
      const EmFrame top =
          co_await run_to_end(Em(sample, with_means(mixture, axis[c], axis[r]), only_means), 1);
      const auto same = [&](const EmFrame& other) {
        return (other.mixture.means() - top.mixture.means()).norm() < axis[1] - axis[0];
      };
      if (top.stop == Stop::converged && std::ranges::none_of(tops, same))
        tops.insert(
            std::ranges::find_if(
                tops, [&](const EmFrame& other) { return other.log_likelihood < top.log_likelihood; }),
            top);
    }
  }

  Points peaks(tops.size(), 3);
  for (Index n = 0; n < peaks.rows(); ++n)
    peaks.row(n) << tops[n].mixture.means().transpose(), tops[n].log_likelihood;
  co_return LikelihoodLandscape{.heights = heights, .peaks = peaks};
}

}  // namespace density
