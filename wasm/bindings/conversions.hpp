#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "density/linear_algebra.hpp"
#include "density/work.hpp"
#include "names.hpp"

// How values cross into JavaScript and back. Everything is copied: a view of the module's memory
// would be detached when that memory grows.

namespace bindings {

using density::Index;
using density::Indices;
using density::Matrix;
using density::Points;
using density::Vector;
using emscripten::val;
using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// Small things cross as plain arrays. These carry a number per point, so they cross as typed ones.
EMSCRIPTEN_DECLARE_VAL_TYPE(Floats);
EMSCRIPTEN_DECLARE_VAL_TYPE(Integers);
EMSCRIPTEN_DECLARE_VAL_TYPE(Rows);  // { values, dimensions }, row by row

/// A seed crosses as a double, which holds any safe integer.
inline std::uint64_t to_seed(double seed) { return static_cast<std::uint64_t>(seed); }

Floats to_floats(const Vector& values);
Rows to_rows(const Matrix& matrix);
Matrix from_rows(const Rows& rows);
density::Work<Matrix> from_rows_sliced(Rows rows);
RowMajor row_major(const Rows& rows);
Indices from_integers(const Integers& integers);

template <class T>
Integers to_integers(const std::vector<T>& values) {
  return Integers(
      val::global("Int32Array").new_(emscripten::typed_memory_view(values.size(), values.data())));
}

/// The getter and the setter of a field that has an index per point, so that it crosses as a typed array.
template <class Owner, Indices Owner::* Field>
struct PerPoint {
  static Integers get(const Owner& owner) { return to_integers(owner.*Field); }
  static void set(Owner& owner, const Integers& values) { owner.*Field = from_integers(values); }
};

/// Specialised for each type that crosses as a plain JavaScript value.
template <class T>
struct Plain {};

template <>
struct Plain<Vector> {
  static val to_js(const Vector& vector);
  static Vector from_js(const val& list);
};

template <>
struct Plain<Matrix> {
  static val to_js(const Matrix& matrix);
  static Matrix from_js(const val& lists);
};

template <class T>
struct Plain<std::vector<T>> {
  static val to_js(const std::vector<T>& items) { return val::array(items.begin(), items.end()); }
  static std::vector<T> from_js(const val& list) { return emscripten::vecFromJSArray<T>(list); }
};

/// An enumerator crosses as its name. The typed API has already refused any other string.
template <Named T>
struct Plain<T> {
  static constexpr auto all = names(T{});
  static val to_js(T value) { return val(std::ranges::find(all, value, &Name<T>::first)->second); }
  static T from_js(const val& name) {
    return std::ranges::find(all, name.as<std::string>(), &Name<T>::second)->first;
  }
};

template <>
struct Plain<density::FamilyPointer> {
  static val to_js(const density::FamilyPointer& family);
  static density::FamilyPointer from_js(const val& given);
};

/// The TypeScript type that is the union of the names in a table.
std::string union_of(const auto& table, auto name) {
  std::string type;
  for (const auto& row : table) type += (type.empty() ? "'" : " | '") + std::string(row.*name) + "'";
  return type;
}

template <class T>
concept CrossesPlainly = requires { Plain<T>::to_js; };

}  // namespace bindings

template <bindings::CrossesPlainly T>
struct emscripten::internal::BindingType<T> {
  using WireType = EM_VAL;
  // NOLINTBEGIN(readability-identifier-naming): Embind calls these by name.
  static WireType toWireType(const T& value, rvp::default_tag /*policy*/) {
    return bindings::Plain<T>::to_js(value).release_ownership();
  }
  static T fromWireType(WireType handle) { return bindings::Plain<T>::from_js(val::take_ownership(handle)); }
  // NOLINTEND(readability-identifier-naming)
};
