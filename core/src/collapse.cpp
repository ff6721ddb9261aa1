#include "density/collapse.hpp"

#include <algorithm>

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

bool ends_in_collapse(const Sample& sample, const EmFrame& end, Fixed fixed) {
  if (end.stop != Stop::converged) return has_collapsed(end);
  const EmOptions two_more{.delta = 1e-300, .max_iterations = end.iteration + 1, .fixed = fixed};
  return has_collapsed(run_to_end(Em(sample, next_frame(end, Phase::expect), two_more)).finish());
}

Indices caught_points(const Sample& sample, const EmFrame& frame, const Mixture& sharing) {
  if (!has_collapsed(frame)) return {};
  const Matrix g = sharing.responsibilities(sample.points());
  Vector share = Vector::Zero(sample.size());
  for (const Note& note : frame.notes)
    if (note.code == NoteCode::collapsed && note.component) share += g.col(*note.component);

  Indices caught;
  for (Index i = 0; i < sample.size(); ++i)
    if (share[i] > 0.5) caught.push_back(i);
  return caught;
}

}  // namespace density
