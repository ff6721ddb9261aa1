#include "density/collapse.hpp"

#include <algorithm>

#include "density/stretches.hpp"

namespace density {

bool is_flat(const EmFrame& frame, Index j) {
  return frame.mixture.components[j].flat_directions > frame.allowed_flat_directions;
}

void mark_collapsed(EmFrame& frame, Index j) {
  frame.stop = Stop::collapsed;
  frame.notes.push_back({.code = NoteCode::collapsed, .component = j, .point = {}});
}

bool has_collapsed(const EmFrame& frame) {
  return std::ranges::any_of(frame.notes, [](const Note& note) { return note.code == NoteCode::collapsed; });
}

Work<bool> ends_in_collapse(const Sample& sample, const EmFrame& end, Fixed fixed) {
  if (end.stop != Stop::converged) co_return has_collapsed(end);
  const EmOptions two_more{.delta = 1e-300, .max_iterations = end.iteration + 1, .fixed = fixed};
  co_return has_collapsed(co_await run_to_end(Em(sample, next_frame(end, Phase::expect), two_more)));
}

Work<Indices> caught_points(Sample sample, EmFrame frame, Mixture sharing) {
  Indices caught;
  if (!has_collapsed(frame)) co_return caught;
  const Index cost = sharing.size() * (50 + sample.dimensions() * sample.dimensions());
  co_await in_stretches(sample.size(), cost, [&](Index first, Index end) {
    const Matrix g = sharing.responsibilities(sample.points().middleRows(first, end - first));
    for (Index i = 0; i < g.rows(); ++i) {
      double share = 0;
      for (const Note& note : frame.notes)
        if (note.code == NoteCode::collapsed && note.component) share += g(i, *note.component);
      if (share > 0.5) caught.push_back(first + i);
    }
  });
  co_return caught;
}

}  // namespace density
