#include "affine.hpp"

#include "blocks.hpp"

namespace density::simd {

Matrix affine(const Points& points, const Matrix& a, const Vector& c, const Vector& b) {
  const Blocks blocks(points, Padding::zeros);
  Matrix result(points.rows(), a.rows());
  std::array<double, block_size> sums{};
  for (Index first = 0; first < points.rows(); first += block_size) {
    const Block block = blocks.at(first);
    for (Index r = 0; r < a.rows(); ++r) {
      for (Index i = 0; i < block.size; i += Pack::size) {
        Pack sum = Pack::of(b[r]);
#pragma GCC unroll 1
        for (Index f = 0; f < a.cols(); ++f) sum += (Pack::at(block.column(f) + i) - c[f]) * a(r, f);
        store(&sums[i], sum);
      }
      std::memcpy(&result(first, r), sums.data(), sizeof(double) * block.size);
    }
  }
  return result;
}

}  // namespace density::simd
