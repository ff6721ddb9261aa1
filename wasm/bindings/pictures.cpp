#include "density/confusion.hpp"
#include "density/handwriting.hpp"
#include "density/projection.hpp"
#include "density/raster.hpp"
#include "expose.hpp"

using namespace bindings;
using namespace density;
using emscripten::value_object;

EMSCRIPTEN_BINDINGS(projection) {
  value_object<Projection>("Projection")
      .field("centre", &Projection::centre)
      .field("axes", &Projection::axes)
      .field("directions", &Projection::directions)
      .field("shares", &Projection::shares);
  expose_work<Projection>("ProjectionWork");
  expose<+[](const Sample& sample, Index count) { return handle(principal_axes(sample, count)); }>(
      "principalAxes(sample, count)");
  expose<+[](const Sample& sample, const Integers& labels, Index classes, Index count) {
    return handle(fisher_axes({sample, from_integers(labels), classes}, count));
  }>("fisherAxes(sample, labels, classes, count)");
  expose<+[](const Projection& projection, const Rows& points) {
    return to_rows(projection.project(from_rows(points)));
  }>("project(projection, points)");
  expose<+[](const Projection& projection, const Sample& sample) {
    return to_rows(projection.project(sample));
  }>("projectSample(projection, sample)");
  expose<+[](const Projection& projection, const Mixture& mixture) {
    return projection.project_gaussians(mixture);
  }>("projectGaussians(projection, mixture)");
}

namespace {

struct CountedAnswers {
  Matrix counts;
  Vector undecided;
  double errors = 0;
  double purity = 0;
};

CountedAnswers counted(const Integers& labels, Index classes, const Integers& answers, Index answer_count) {
  const Confusion table = confusion(from_integers(labels), classes, from_integers(answers), answer_count);
  return {.counts = table.counts,
          .undecided = table.undecided,
          .errors = table.errors(),
          .purity = table.purity()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(confusion) {
  value_object<CountedAnswers>("Confusion")
      .field("counts", &CountedAnswers::counts)
      .field("undecided", &CountedAnswers::undecided)
      .field("errors", &CountedAnswers::errors)
      .field("purity", &CountedAnswers::purity);
  expose<counted>("confusion(labels, classes, answers, answerCount)");
}

EMSCRIPTEN_BINDINGS(raster) {
  using RowsField = PerPoint<Raster, &Raster::rows>;
  using NodesField = PerPoint<Raster, &Raster::nodes>;
  using CountsField = PerPoint<Raster, &Raster::counts>;
  value_object<Raster>("Raster")
      .field("rows", &RowsField::get, &RowsField::set)
      .field("nodes", &NodesField::get, &NodesField::set)
      .field("counts", &CountsField::get, &CountsField::set);
  expose<+[](const Sample& sample, const Grid& grid, const Indices& favoured) {
    return raster(sample.points(), grid, favoured);
  }>("raster(sample, grid, favoured)");
  expose<+[](const Sample& sample, const Grid& grid, Index enough) {
    return to_integers(points_within(sample.points(), grid, enough));
  }>("pointsWithin(sample, grid, enough)");
}

EMSCRIPTEN_BINDINGS(handwriting) {
  expose<digit_of>("digitOf(lines)");
  expose<+[](const Rows& pixels, Index darkest) {
    return to_rows(with_grey_levels(from_rows(pixels), darkest));
  }>("withGreyLevels(pixels, darkest)");
}
