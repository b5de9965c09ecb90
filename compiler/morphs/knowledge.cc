#include "compiler/morphs/knowledge.h"

#include <algorithm>
#include <span>

#include "runtime/morphs/known_words.h"

namespace oksa::morphs {

// A full bucket keeps the words of most worth.
std::vector<uint16_t> Knowledge::cells(size_t most_bytes) const {
  std::vector<std::pair<uint32_t, Known>> ranked(words_.begin(), words_.end());
  std::ranges::sort(ranked, {}, [](const auto& entry) { return std::pair(-entry.second.worth, entry.first); });
  const size_t buckets =
      std::max<size_t>(std::min(ranked.size(), most_bytes / sizeof(uint16_t) / KnownWords::bucket_cells), 1);
  std::vector<uint16_t> cells(buckets * KnownWords::bucket_cells);
  const KnownWords table(cells);
  for (const auto& [hash, known] : ranked) {
    const auto bucket = std::span(cells).subspan(table.first_cell(hash), KnownWords::bucket_cells);
    const auto free = std::ranges::find(bucket, 0);
    if (free != bucket.end()) *free = static_cast<uint16_t>(KnownWords::fingerprint(hash) | known.facts);
  }
  return cells;
}

}  // namespace oksa::morphs
