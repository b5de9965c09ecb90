#include "runtime/network/tagger.h"

#include <array>
#include <limits>

#include "runtime/hash.h"

namespace oksa::network {

uint32_t bundle_key(std::span<const uint16_t> parts) {
  uint64_t hash = 0;
  for (const uint16_t part : parts) hash = mix(hash, part + 1U);
  return finish(hash);
}

Tagger::Tagger(const fb::Tags& tags, Weights weights)
    : scorer_(matrix_of(*tags.scores(), weights)),
      upos_(*tags.upos()),
      xpos_(*tags.xpos()),
      feats_(*tags.feats()),
      attributes_(tags.attributes()->data(), tags.attributes()->size()),
      starts_(tags.starts()->data()),
      parts_(tags.parts()->data()),
      bundles_(*tags.bundles()),
      sharpness_(tags.sharpness()) {}

void Tagger::choose(const float* scores, bool with_confidence, Tags& tags) const {
  size_t bundle = tags.upos.empty() && tags.feats.empty() ? guess_bundle(scores) : KeyTable::missing;
  if (bundle == KeyTable::missing) bundle = search_bundles(scores, tags);
  const bool fits = bundle != KeyTable::missing;
  if (with_confidence) tags.confidence = 1;
  if (tags.upos.empty()) {
    const size_t upos = fits ? parts_[starts_[bundle]] : best_of(scores, upos_.size());
    tags.upos = upos_[static_cast<uint32_t>(upos)];
    if (with_confidence) tags.confidence = probability(scores, upos_.size(), upos, sharpness_);
  }
  if (tags.feats.empty() && fits) tags.feats = feats_[static_cast<uint32_t>(bundle)];
  if (tags.xpos.empty() && xpos_.size() > 0) {
    tags.xpos = xpos_[static_cast<uint32_t>(best_of(scores + upos_.size() + attributes_.size(), xpos_.size()))];
  }
}

// If the best value of each attribute makes a known bundle, as it nearly always does, no other can score higher.
size_t Tagger::guess_bundle(const float* scores) const {
  std::array<uint16_t, most_attributes + 1> parts;
  parts[0] = static_cast<uint16_t>(best_of(scores, upos_.size()));
  size_t last = 0;
  const size_t first_feature = upos_.size();
  std::array<uint16_t, most_attributes> present;
  size_t count = 0;
  for (size_t part = first_feature; part < first_feature + attributes_.size() && count < present.size(); ++part) {
    present[count] = static_cast<uint16_t>(part);
    count += scores[part] > 0 ? 1 : 0;
  }
  for (const size_t part : std::span(present).first(count)) {
    const bool is_rival = last > 0 && attributes_[part - first_feature] == attributes_[parts[last] - first_feature];
    if (is_rival && scores[part] <= scores[parts[last]]) continue;
    last += is_rival ? 0 : 1;
    parts[last] = static_cast<uint16_t>(part);
  }
  return count == present.size() ? KeyTable::missing : bundles_.find(bundle_key({parts.data(), last + 1}));
}

size_t Tagger::search_bundles(const float* scores, const Tags& given) const {
  // No bundle's features can add more than this, which rules out most parts of speech at a glance.
  float headroom = 0;
  for (size_t index = 0; index < attributes_.size(); ++index) headroom += std::max(scores[upos_.size() + index], 0.0F);
  const size_t likeliest = best_of(scores, upos_.size());
  size_t best = KeyTable::missing;
  float highest = std::numeric_limits<float>::lowest();
  for (size_t turn = 0; turn < upos_.size(); ++turn) {
    const auto upos = static_cast<uint32_t>(turn == 0 ? likeliest : turn - (turn <= likeliest ? 1 : 0));
    if (scores[upos] + headroom <= highest || (!given.upos.empty() && given.upos != upos_[upos])) continue;
    const uint32_t* const end = starts_ + feats_.size();
    const uint32_t* start = std::partition_point(starts_, end, [&](uint32_t first) { return parts_[first] < upos; });
    for (; start != end && parts_[*start] == upos; ++start) {
      float score = 0;
      for (uint32_t index = start[0]; index < start[1]; ++index) score += scores[parts_[index]];
      const auto bundle = static_cast<uint32_t>(start - starts_);
      if (score <= highest || (!given.feats.empty() && given.feats != feats_[bundle])) continue;
      best = bundle;
      highest = score;
    }
  }
  return best;
}

bool Tagger::valid(const fb::Tags& tags, Weights weights, size_t inputs) {
  if (!network::valid(*tags.scores(), weights, inputs) || !Strings::valid(*tags.upos(), longest_label) ||
      !Strings::valid(*tags.xpos(), longest_label) || !Strings::valid(*tags.feats(), longest_label)) {
    return false;
  }
  const Tagger tagger(tags, weights);
  const uint32_t bundles = tagger.feats_.size();
  const size_t part_count = tagger.upos_.size() + tagger.attributes_.size();
  if (tagger.upos_.size() == 0 || part_count + tagger.xpos_.size() > tagger.scorer_.outputs ||
      bundles >= KeyTable::missing || tags.starts()->size() != bundles + 1 ||
      tagger.starts_[bundles] > tags.parts()->size()) {
    return false;
  }
  for (uint32_t bundle = bundles; bundle-- > 0;) {
    if (tagger.starts_[bundle] >= tagger.starts_[bundle + 1]) return false;
    if (tagger.parts_[tagger.starts_[bundle]] >= tagger.upos_.size()) return false;
  }
  return std::ranges::all_of(*tags.parts(), [&](uint16_t part) { return part < part_count; }) &&
         std::ranges::is_sorted(tagger.attributes_) &&
         (tagger.attributes_.empty() || tagger.attributes_.back() < most_attributes) &&
         KeyTable::valid(*tags.bundles(), bundles) && is_moderate(tags.sharpness());
}

}  // namespace oksa::network
