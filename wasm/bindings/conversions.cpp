#include "conversions.hpp"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

// Frames are many small lists. Building each through `val` would cost a call across the boundary for every
// number, so these loops are in JavaScript. A matrix lies in memory column by column.
// clang-format off
EM_JS_DEPS(conversions, "$Emval");

EM_JS(emscripten::EM_VAL, read_list, (const double* values, int count), {
  const list = new Array(count);
  for (let i = 0; i < count; i++) list[i] = HEAPF64[values / 8 + i];
  return Emval.toHandle(list);
})

EM_JS(emscripten::EM_VAL, read_lists, (const double* values, int rows, int columns), {
  const lists = new Array(rows);
  const heap = HEAPF64;
  for (let r = 0; r < rows; r++) {
    const list = lists[r] = new Array(columns);
    for (let c = 0, at = (values >>> 3) + r; c < columns; c++, at += rows) list[c] = heap[at];
  }
  return Emval.toHandle(lists);
})

EM_JS(void, write_list, (emscripten::EM_VAL list, double* values), {
  HEAPF64.set(Emval.toValue(list), values / 8);
})

EM_JS(void, write_lists, (emscripten::EM_VAL handle, double* values, int columns), {
  const lists = Emval.toValue(handle);
  const heap = HEAPF64;
  for (let r = 0; r < lists.length; r++) {
    const list = lists[r];
    for (let c = 0, at = (values >>> 3) + r; c < columns; c++, at += lists.length) heap[at] = list[c];
  }
})

EM_JS(void, write_part, (emscripten::EM_VAL floats, int first, int count, double* values), {
  HEAPF64.set(Emval.toValue(floats).subarray(first, first + count), values / 8);
})

EM_JS(void, read_part, (emscripten::EM_VAL floats, int first, int count, const double* values), {
  Emval.toValue(floats).set(HEAPF64.subarray(values / 8, values / 8 + count), first);
})
// clang-format on

namespace bindings {
namespace {

val view(const double* values, Index count) { return val(emscripten::typed_memory_view(count, values)); }

Index length(const val& list) { return list["length"].as<int>(); }

/// JavaScript has points row by row, and a matrix has them column by column. They are turned a few rows at a
/// time, in a buffer that stays in the processor's cache, so each value is read and written in memory once.
Matrix buffer_for(const Matrix& matrix) {
  const Index d = std::max<Index>(matrix.cols(), 1);
  Matrix buffer(matrix.cols(), std::min(matrix.rows(), 16 + 2048 / d));
  return buffer;
}

void copy_strided(const double* from, Index from_step, double* to, Index to_step, Index count) {
#pragma clang loop unroll_count(4)
  for (; count > 0; --count, from += from_step, to += to_step) *to = *from;
}

/// Registers an enumeration as the union of its names.
template <Named T>
void register_names() {
  emscripten::register_type<T>(union_of(names(T{}), &Name<T>::second).c_str());
}

}  // namespace

Floats to_floats(const Vector& values) {
  return Floats(view(values.data(), values.size()).call<val>("slice"));
}

Rows to_rows(const Matrix& matrix) {
  const Index m = matrix.rows();
  const Index d = matrix.cols();
  const val values = val::global("Float64Array").new_(m * d);
  Matrix buffer = buffer_for(matrix);
  for (Index first = 0; first < m; first += buffer.cols()) {
    const Index count = std::min(buffer.cols(), m - first);
    for (Index f = 0; f < d; ++f) copy_strided(matrix.data() + f * m + first, 1, buffer.data() + f, d, count);
    read_part(values.as_handle(), first * d, count * d, buffer.data());
  }
  val rows = val::object();
  rows.set("values", values);
  rows.set("dimensions", d);
  return Rows(rows);
}

density::Work<Matrix> from_rows_sliced(Rows rows) {
  const val values = rows["values"];
  const Index d = rows["dimensions"].as<int>();
  const Index m = length(values) / d;
  Matrix matrix(m, d);
  Matrix buffer = buffer_for(matrix);
  for (Index first = 0, turn = 1; first < m; first += buffer.cols(), ++turn) {
    const Index count = std::min(buffer.cols(), m - first);
    write_part(values.as_handle(), first * d, count * d, buffer.data());
    for (Index f = 0; f < d; ++f) copy_strided(buffer.data() + f, d, matrix.data() + f * m + first, 1, count);
    if (turn % 32 == 0) co_yield density::real(first) / density::real(m);
  }
  co_return matrix;
}

Matrix from_rows(const Rows& rows) { return from_rows_sliced(rows).finish(); }

RowMajor row_major(const Rows& rows) {
  const val values = rows["values"];
  const int dimensions = rows["dimensions"].as<int>();
  RowMajor by_row(length(values) / dimensions, dimensions);
  view(by_row.data(), by_row.size()).call<void>("set", values);
  return by_row;
}

Indices from_integers(const Integers& integers) {
  return emscripten::convertJSArrayToNumberVector<Index>(integers);
}

val Plain<Vector>::to_js(const Vector& vector) {
  return val::take_ownership(read_list(vector.data(), vector.size()));
}

Vector Plain<Vector>::from_js(const val& list) {
  Vector vector(length(list));
  write_list(list.as_handle(), vector.data());
  return vector;
}

val Plain<Matrix>::to_js(const Matrix& matrix) {
  return val::take_ownership(read_lists(matrix.data(), matrix.rows(), matrix.cols()));
}

/// The typed API has already refused rows of unequal length.
Matrix Plain<Matrix>::from_js(const val& lists) {
  const Index rows = length(lists);
  Matrix matrix(rows, rows == 0 ? 0 : length(lists[0]));
  write_lists(lists.as_handle(), matrix.data(), matrix.cols());
  return matrix;
}

}  // namespace bindings

EMSCRIPTEN_BINDINGS(conversions) {
  using namespace bindings;
  using emscripten::register_optional;
  using emscripten::register_type;

  register_type<Floats>("Float64Array");
  register_type<Integers>("Int32Array");
  register_type<Rows>("{ values: Float64Array, dimensions: number }");
  register_type<Vector>("number[]");
  register_type<Indices>("number[]");
  register_type<Matrix>("number[][]");
  register_type<std::vector<Vector>>("number[][]");
  register_type<std::vector<Matrix>>("number[][][]");

  register_names<density::ErrorCode>();
  register_names<density::Phase>();
  register_names<density::Stop>();
  register_names<density::NoteCode>();
  register_names<density::Kernel>();
  register_names<density::Metric>();
  register_names<density::Shape>();
  register_names<density::Method>();
  register_names<density::Tuning>();
  register_names<density::Belief>();

  register_optional<double>();
  register_optional<Index>();
  register_optional<Vector>();
  register_optional<std::vector<Matrix>>();
  register_optional<density::Stop>();
}
