#include "density/parzen.hpp"

#include "density/figures.hpp"
#include "density/window_width.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

EMSCRIPTEN_BINDINGS(parzen) {
  emscripten::class_<Parzen>("Parzen");
  value_object<ParzenOptions>("ParzenOptions")
      .field("kernel", &ParzenOptions::kernel)
      .field("metric", &ParzenOptions::metric)
      .field("h", &ParzenOptions::h)
      .field("widths", &ParzenOptions::widths)
      .field("neighbours", &ParzenOptions::neighbours);
  value_object<ParzenWorking>("ParzenWorking")
      .field("widths", &ParzenWorking::widths)
      .field("shape", &ParzenWorking::shape)
      .field("inside", &ParzenWorking::inside)
      .field("nearest", &ParzenWorking::nearest)
      .field("kernelSum", &ParzenWorking::kernel_sum)
      .field("volume", &ParzenWorking::volume)
      .field("density", &ParzenWorking::density);
  value_object<WidthOptions>("WidthOptions")
      .field("kernel", &WidthOptions::kernel)
      .field("metric", &WidthOptions::metric)
      .field("mostPoints", &WidthOptions::most_points);

  expose<+[](const Sample& sample, const ParzenOptions& options) { return handle(Parzen(sample, options)); }>(
      "makeParzen(sample, options)");
  expose<+[](const Parzen& parzen) { return handle(parzen.prepare()); }>("prepareParzen(parzen)");
  expose<+[](const Parzen& parzen, Index first, Index end) { return handle(parzen.terms(first, end)); }>(
      "parzenTerms(parzen, first, end)");
  expose<+[](const Parzen& parzen, const Rows& queries) {
    return to_floats(parzen.log_density(from_rows(queries)));
  }>("parzenLogDensity(parzen, queries)");
  expose<+[](const Parzen& parzen, const Rows& queries) {
    return to_floats(exponentials(parzen.log_density(from_rows(queries))));
  }>("parzenDensity(parzen, queries)");
  expose<+[](const Parzen& parzen, const Vector& x) { return parzen.working(x); }>(
      "parzenWorking(parzen, x)");
  value_object<GridAxis>("GridAxis")
      .field("from", &GridAxis::from)
      .field("to", &GridAxis::to)
      .field("count", &GridAxis::count);
  value_object<Grid>("Grid").field("x", &Grid::x).field("y", &Grid::y);
  expose<+[](const Parzen& parzen, const Grid& grid) {
    return to_floats(parzen.quick_picture(grid).value_or(Vector()));
  }>("quickPicture(parzen, grid)");
  expose<window_edge>("windowEdge(metric, centre, widths)");

  expose<+[](const Sample& sample, Kernel kernel, bool classifying) {
    return handle(default_widths(sample, kernel, classifying));
  }>("defaultWidths(sample, kernel, classifying)");
  expose<+[](const Sample& sample, const WidthOptions& options) {
    return handle(leave_one_out_width(sample, options));
  }>("leaveOneOutWidth(sample, options)");
  expose<+[](const Sample& sample, const WidthOptions& options, const Vector& widths) {
    return handle(leave_one_out_likelihoods(sample, options, widths));
  }>("leaveOneOutLikelihoods(sample, options, widths)");
}
