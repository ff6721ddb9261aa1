#pragma once

#include "density/em.hpp"

// A component that shrinks onto a few points, or onto a line through some, sends the likelihood to infinity.
// The texts are silent on it. Here the run ends, and says which points are to blame.

namespace density {

/// Whether component j of the frame's mixture has shrunk to nothing in a direction where the sample has not.
bool is_flat(const EmFrame& frame, Index j);

/// Ends a run at this frame because component j collapsed.
void mark_collapsed(EmFrame& frame, Index j);

bool has_collapsed(const EmFrame& frame);

/// Whether a run that ended at this frame is no true fit. A component can shrink so fast that every gᵢⱼ is
/// already 0 or 1, and δ stops the run, just before it reaches the floor. So this looks two M-steps further.
Work<bool> ends_in_collapse(const Sample& sample, const EmFrame& end, Fixed fixed = {});

/// The points that the frame's collapsed components have shrunk onto: those that were mostly theirs under
/// `sharing`, the mixture whose E-step led to the collapse.
Work<Indices> caught_points(Sample sample, EmFrame frame, Mixture sharing);

}  // namespace density
