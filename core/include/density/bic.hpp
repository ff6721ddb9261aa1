#pragma once

#include <functional>

#include "density/em_start.hpp"

namespace density {

inline constexpr Index most_components_by_bic = 9;

struct BicScores {
  Vector values;      ///< For k = 1, 2, …; infinity where EM collapsed
  Indices abandoned;  ///< Each k whose run was cut short, so that its value is a little high
};

struct BicChoice {
  BicScores scores;
  Index k = 1;            ///< The one with the lowest,
  MixtureFit fit;         ///< and its fit
  bool complete = false;  ///< Whether every k has been tried
};

/// Chooses the number of components, from 1 to 9. With too many, EM creeps on for thousands of iterations, so
/// a run that has no hope of winning is abandoned. But `report` is given the choice so far after each k, to
/// show the scores, and with one every run goes to its end.
Work<BicChoice> choose_by_bic(Sample sample, FamilyPointer family, std::uint64_t seed, EmOptions options = {},
                              std::function<void(const BicChoice&)> report = {});

}  // namespace density
