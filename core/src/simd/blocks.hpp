#pragma once

#include <algorithm>
#include <cstdint>

#include "density/linear_algebra.hpp"
#include "lanes.hpp"

namespace density::simd {

/// Few enough rows that a block's intermediate results stay in the processor's first cache.
inline constexpr Index block_size = 128;

/// Some consecutive rows of a matrix. It is safe to read on to the end of the last pack.
struct Block {
  const double* values;
  Index stride;
  Index first;
  Index size;

  const double* column(Index j) const { return values + j * stride; }
};

enum class Padding : std::uint8_t { zeros, last_row };

/// Cuts a matrix into blocks. The last one, if it is short, is a padded copy.
class Blocks {
 public:
  Blocks(const Matrix& matrix, Padding padding) : matrix_(matrix) {
    const Index left_over = matrix.rows() % block_size;
    if (left_over == 0) return;
    tail_.setZero(left_over + Pack::size, matrix.cols());
    tail_.topRows(left_over) = matrix.bottomRows(left_over);
    if (padding == Padding::last_row) tail_.bottomRows(Pack::size).rowwise() = matrix.row(matrix.rows() - 1);
  }

  Block at(Index first) const {
    const Index size = std::min(block_size, matrix_.rows() - first);
    if (size == block_size)
      return {.values = matrix_.data() + first, .stride = matrix_.rows(), .first = first, .size = size};
    return {.values = tail_.data(), .stride = tail_.rows(), .first = first, .size = size};
  }

 private:
  const Matrix& matrix_;
  Matrix tail_;
};

/// Room for one block, with any number of columns.
using BlockBuffer = Eigen::Matrix<double, block_size, Eigen::Dynamic>;

}  // namespace density::simd
