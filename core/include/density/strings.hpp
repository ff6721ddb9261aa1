#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "density/linear_algebra.hpp"

// A metric space with no coordinates.

namespace density {

/// Levenshtein's distance: the fewest letters to insert, delete or replace, to turn one string into the
/// other.
Index edit_distance(std::u32string_view from, std::u32string_view to);

/// The distance from x to each of the strings.
Vector edit_distances(const std::vector<std::u32string>& strings, const std::u32string& x);

inline constexpr std::array<std::u32string_view, 2> ancestors{U"GATTACAG", U"CATGACTT"};

struct LabelledStrings {
  std::vector<std::u32string> strings;
  Indices labels;
};

/// m independent draws, each one of the two ancestors after one to five random edits. With one seed, a larger
/// sample begins with the smaller one.
LabelledStrings mutated_strings(Index m, std::uint64_t seed);

}  // namespace density
