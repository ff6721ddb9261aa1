#include "density/strings.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "density/input_error.hpp"
#include "density/metric_space.hpp"
#include "density/random.hpp"

namespace density {
namespace {

/// Replaces a letter half of the time, and otherwise inserts or deletes one.
void edit_at_random(std::u32string& text, Random& random) {
  constexpr std::u32string_view alphabet = U"ACGT";
  const char32_t letter = alphabet[random.below(std::ssize(alphabet))];
  const Index length = std::ssize(text);
  const double choice = random.uniform();
  if (choice < 0.5)
    text[random.below(length)] = letter;
  else if (choice < 0.75)
    text.insert(random.below(length + 1), 1, letter);
  else
    text.erase(random.below(length), 1);
}

}  // namespace

Index edit_distance(std::u32string_view from, std::u32string_view to) {
  // row[j] is the distance from the letters of `from` read so far to the first j letters of `to`.
  Indices row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t letter : from) {
    Index without_both = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const Index by_replacing = without_both + (letter == to[j - 1] ? 0 : 1);
      const Index by_deleting_or_inserting = std::min(row[j], row[j - 1]) + 1;
      without_both = std::exchange(row[j], std::min(by_replacing, by_deleting_or_inserting));
    }
  }
  return row.back();
}

Vector edit_distances(const std::vector<std::u32string>& strings, const std::u32string& x) {
  return Vector::NullaryExpr(std::ssize(strings),
                             [&](Index i) { return real(edit_distance(x, strings[i])); });
}

LabelledStrings mutated_strings(Index m, std::uint64_t seed) {
  require_option(m >= 1 && m <= max_objects, "m", "must lie between 1 and 5,000");
  Random random(seed);
  LabelledStrings result;
  for (Index i = 0; i < m; ++i) {
    const Index y = result.labels.emplace_back(random.below(std::ssize(ancestors)));
    std::u32string& text = result.strings.emplace_back(ancestors[y]);
    for (Index edits = 1 + random.below(5); edits > 0; --edits) edit_at_random(text, random);
  }
  return result;
}

}  // namespace density
