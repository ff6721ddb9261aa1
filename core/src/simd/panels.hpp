#pragma once

#include "blocks.hpp"

namespace density::simd {

/// A block, copied so that each pack of points has all its features side by side: one *panel*. A sum over the
/// features then reads straight through memory.
class Panels {
 public:
  explicit Panels(Index dimensions) : values_(Pack::size * dimensions, block_size / Pack::size) {}

  void fill(const Block& block) {
    const Index stride = values_.rows();
    for (Index f = 0; f * Pack::size < stride; ++f) {
      const double* x = block.column(f);
      double* panel = values_.data() + f * Pack::size;
      for (const double* const end = x + block.size; x < end; x += Pack::size, panel += stride)
        store(panel, Pack::at(x));
    }
  }

  /// The panel of the pack that starts at row i.
  const double* at(Index i) const { return &values_(0, i / Pack::size); }

 private:
  Matrix values_;
};

/// Adds Σ a_f x_f to one sum and Σ b_f x_f to another, over `count` features of a panel x.
[[gnu::always_inline]] inline void add_products(const double* x, const double* a, const double* b,
                                                Index count, Pack& with_a, Pack& with_b) {
#pragma GCC unroll 1
  for (const double* const end = a + count; a < end; ++a, ++b, x += Pack::size) {
    with_a += Pack::at(x) * *a;
    with_b += Pack::at(x) * *b;
  }
}

}  // namespace density::simd
