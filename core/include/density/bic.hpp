#pragma once

#include <functional>

#include "density/em_start.hpp"

namespace density {

inline constexpr Index most_components_by_bic = 9;

struct BicChoice {
  Vector scores;          ///< The BIC for k = 1, 2, …; infinity where EM collapsed
  Index k = 1;            ///< The one with the lowest,
  MixtureFit fit;         ///< and its fit
  bool complete = false;  ///< Whether every k has been tried
};

/// Chooses the number of components, from 1 to 9. `report` is given the choice so far after each.
Work<BicChoice> choose_by_bic(Sample sample, FamilyPointer family, std::uint64_t seed, EmOptions options = {},
                              std::function<void(const BicChoice&)> report = {});

}  // namespace density
