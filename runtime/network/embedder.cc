#include "runtime/network/embedder.h"

#include "runtime/extras.h"

namespace oksa::network {

Embedder::Embedder(const fb::Embeddings& embeddings, Weights weights, const simd::Kernels& kernels)
    : kernels_(&kernels),
      table_{.rows = weights.data() + embeddings.offset(),
             .scales = embeddings.scales()->data(),
             .width = embeddings.width(),
             .steps = embeddings.steps()},
      rows_(*embeddings.rows()),
      seen_(embeddings.seen()),
      features_{.kinds = embeddings.features(),
                .scheme = morphs::Scheme{embeddings.scheme()},
                .clusters = embeddings.clusters()} {}

void Embedder::embed(text::Spelling word, morphs::Cuts cuts, const Columns& given, uint8_t* out) const {
  Features features;
  extract(word, cuts, given.upos, features_, features);
  std::array<uint16_t, ((has_extra_parsers ? 2 : 1) * Features::most) + 3> rows;
  rows[0] = word_row;
  size_t count = 1;
  const auto add = [&](uint32_t key) {
    const uint16_t row = rows_.find(key);
    rows[count] = row;
    count += row != KeyTable::missing ? 1 : 0;
  };
  add(shape_key(word));
  if (!given.upos.empty()) add(given_upos_key(given.upos));
  for (size_t index = 0; index < features.count; ++index) add(features.keys[index]);
  if (has_extra_parsers && (features_.kinds & feature::of_columns) != 0) {
    extract(given, features_.kinds, features);
    for (size_t index = 0; index < features.count; ++index) add(features.keys[index]);
  }
  kernels_->embed(table_, rows.data(), count, out);
}

bool Embedder::valid(const fb::Embeddings& embeddings, Weights weights) {
  const size_t width = embeddings.width();
  const uint32_t rows = embeddings.scales()->size();
  return width > 0 && width <= simd::widest_embedding && width % simd::block_outputs == 0 && rows > word_row &&
         embeddings.offset() <= weights.size() && rows <= (weights.size() - embeddings.offset()) / width &&
         is_moderate(embeddings.steps()) && KeyTable::valid(*embeddings.rows(), rows) &&
         (embeddings.seen() == nullptr || KeySet::valid(*embeddings.seen())) &&
         (embeddings.clusters() == nullptr || KeyTable::valid(*embeddings.clusters(), KeyTable::missing));
}

}  // namespace oksa::network
