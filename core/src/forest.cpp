#include "density/forest.hpp"

#include <utility>

namespace density {

std::shared_ptr<Forest> Forest::of(const Sample& sample, const std::vector<Indices>& groups,
                                   bool standardised) {
  std::weak_ptr<Forest>* vacant = nullptr;
  for (std::weak_ptr<Forest>& known : sample.forests()) {
    std::shared_ptr<Forest> forest = known.lock();
    if (!forest)
      vacant = &known;
    else if (forest->standardised_ == standardised && forest->groups_ == groups)
      return forest;
  }
  std::shared_ptr<Forest> forest(new Forest(sample, groups, standardised));
  (vacant != nullptr ? *vacant : sample.forests().emplace_back()) = forest;
  return forest;
}

Forest::Forest(const Sample& sample, std::vector<Indices> groups, bool standardised)
    : groups_(std::move(groups)),
      standardised_(standardised),
      trees_(groups_.empty() ? 1 : groups_.size()),
      building_(build(sample)) {}

Work<void> Forest::build(Sample sample) {
  Vector scale = Vector::Ones(sample.dimensions());
  if (standardised_) scale = sample.units().cwiseInverse();
  for (std::size_t n = 0; n < trees_.size(); ++n) {
    Indices rows = groups_.empty() ? all_indices(sample.size()) : groups_[n];
    co_await trees_[n].build(sample.points(), std::move(rows), scale);
  }
  is_grown_ = true;
}

Work<void> Forest::grow() {
  while (building_.advance()) co_yield building_.progress();
  building_.finish();
}

const PointTree& Forest::tree(Index group) {
  if (!is_grown_) building_.finish();
  return trees_[group];
}

}  // namespace density
