#include "runtime/text/text.h"

#include <algorithm>

#include "runtime/key_table.h"
#include "runtime/string_list.h"
#include "runtime/text/linear.h"
#include "runtime/text/multiwords.h"

namespace oksa::text {
namespace {

bool valid(const fb::Affixes& affixes) {
  const auto& starts = *affixes.group_starts();
  if (starts.empty() || !KeyTable::valid(*affixes.groups(), starts.size() - 1)) return false;
  if (!Strings::valid(*affixes.replacements(), Expansion::most_bytes)) return false;
  const uint32_t rule_count = Strings(*affixes.replacements()).size();
  return std::ranges::all_of(starts, [&](uint16_t start) { return start <= rule_count; }) &&
         affixes.words()->size() == rule_count && !affixes.weights()->empty() && !affixes.stems()->empty() &&
         KeyTable::valid(*affixes.syllables(), KeyTable::missing);
}

bool valid(const fb::Multiwords& multiwords) {
  return Strings::valid(*multiwords.entries(), Expansion::most_bytes) &&
         KeyTable::valid(*multiwords.tokens(), Strings(*multiwords.entries()).size()) &&
         (multiwords.affixes() == nullptr || valid(*multiwords.affixes()));
}

}  // namespace

int Features::score(const flatbuffers::Vector<int8_t>& weights) const {
  const int8_t* values = weights.data();
  const uint32_t count = weights.size();
  int sum = 0;
  for (size_t index = 0; index < templates.size(); ++index) sum += values[slot(index, count)];
  return sum;
}

bool valid(const fb::Text& text) {
  if (!Alphabet::valid(*text.alphabet())) return false;
  const fb::Tokens* tokens = text.tokens();
  const fb::Sentences* sentences = text.sentences();
  if (tokens == nullptr || sentences == nullptr || text.multiwords() == nullptr)
    return tokens == nullptr && sentences == nullptr && text.multiwords() == nullptr;
  return !tokens->weights()->empty() && KeyTable::valid(*tokens->spaced(), 1) && !sentences->weights()->empty() &&
         KeyTable::valid(*sentences->unmarked_ends(), 1) && !sentences->habits()->empty() && valid(*text.multiwords());
}

}  // namespace oksa::text
