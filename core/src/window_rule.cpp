#include "density/window_rule.hpp"

#include <string>
#include <utility>

#include "density/input_error.hpp"
#include "simd/neighbours.hpp"

namespace density {

Candidates Candidates::only(const ParzenOptions& options) {
  require_option(options.widths || options.h.has_value() != options.neighbours.has_value(), "h",
                 "or k must be given, but not both");
  Candidates one{.kernel = options.kernel, .metric = options.metric, .widths = options.widths};
  if (options.neighbours && !options.widths)
    one.neighbours = {*options.neighbours};
  else
    one.h = Vector::Constant(1, options.widths ? 1 : options.h.value_or(1));
  return one;
}

ParzenOptions Candidates::operator[](Index c) const {
  ParzenOptions options{.kernel = kernel, .metric = metric};
  if (!neighbours.empty())
    options.neighbours = neighbours[c];
  else if (widths)
    options.widths = h[c] * *widths;
  else
    options.h = h[c];
  return options;
}

void Candidates::check(Index available) const {
  for (const double size : h) {
    if (!widths)
      check_width(size);
    else
      for (const double width : *widths) check_width(size * width);
  }
  for (const Index k : neighbours) {
    require_option(k >= 1, "k", "must be at least 1");
    if (k >= available)
      throw InputError(ErrorCode::too_few_points,
                       "k = " + std::to_string(k) + " needs a (k + 1)-th neighbour, but there are only " +
                           std::to_string(available) + " points to take it from.",
                       "k");
  }
}

WindowRule::WindowRule(const Sample& sample, Candidates candidates) : candidates_(std::move(candidates)) {
  const Index d = sample.dimensions();
  if (varies()) candidates_.widths.reset();
  const std::optional<Vector>& widths = candidates_.widths;
  require_option(!widths || widths->size() == d, "h",
                 "must have one width for each of the " + std::to_string(d) + " features");
  candidates_.check(sample.size());
  unit_ = widths ? Window::per_feature(candidates_.kernel, *widths)
                 : Window::round(candidates_.kernel, candidates_.metric, 1, d);
  forest_ = Forest::of(sample, {}, widths.has_value());
}

Vector WindowRule::sizes_at(const Vector& x, Index left_out) const {
  if (!varies()) return candidates_.h;
  return simd::Neighbours(forest_->tree(), x, unit_.metric, candidates_.neighbours, left_out).widths();
}

}  // namespace density
