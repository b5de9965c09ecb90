#include "runtime/morphs/boundaries.h"

namespace oksa::morphs {

// Viterbi. A path is its score, with the start of its last morph in the low bits.
Cuts Boundaries::cut(text::Spelling word) const {
  constexpr auto starts = static_cast<int32_t>(longest_word);
  const BoundaryFeatures features(word);
  std::array<int32_t, longest_word + 1> paths;
  std::fill_n(paths.begin(), features.size() + 1, INT32_MIN);
  paths[0] = 0;
  score_morphs(features, [&](uint32_t start, uint32_t end, int32_t score) {
    paths[end] =
        std::max<int32_t>(paths[end], (paths[start] & -starts) + (score * starts) + static_cast<int32_t>(start));
  });
  Cuts cuts = 0;
  for (int32_t start = paths[features.size()] & (starts - 1); start > 0; start = paths[start] & (starts - 1))
    cuts |= Cuts{1} << start;
  return cuts;
}

}  // namespace oksa::morphs
