#include "density/metric_space.hpp"

#include "density/strings.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;

namespace {

using Strings = std::vector<std::u32string>;

Rows edit_distance_rows(const Strings& queries, const Strings& strings) {
  Matrix rows(queries.size(), strings.size());
  for (Index q = 0; q < rows.rows(); ++q) rows.row(q) = edit_distances(strings, queries[q]);
  return to_rows(rows);
}

}  // namespace

EMSCRIPTEN_BINDINGS(metric_space) {
  emscripten::class_<Distances>("Distances");
  emscripten::register_type<Strings>("string[]");
  emscripten::value_object<LabelledStrings>("LabelledStrings")
      .field("strings", &LabelledStrings::strings)
      .field("labels", &PerPoint<LabelledStrings, &LabelledStrings::labels>::get,
             &PerPoint<LabelledStrings, &LabelledStrings::labels>::set);

  expose<check_distance_shape>("checkDistanceShape(rows, columns)");
  expose<+[](const Rows& table) { return handle(Distances(row_major(table))); }>("makeDistances(table)");
  expose<kernel_values>("kernelValues(kernel, distances, h)");
  expose<edit_distance_rows>("editDistances(queries, strings)");
  expose<+[] { return Strings(ancestors.begin(), ancestors.end()); }>("ancestors()");
  expose<+[](Index m, double seed) { return mutated_strings(m, to_seed(seed)); }>("mutatedStrings(m, seed)");
}
