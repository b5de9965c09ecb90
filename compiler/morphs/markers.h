// Marks the morphs of a text for a translation system, as in `kunta→ ←liitokse→ ←n`, and joins them again (Pirinen,
// Toral and Rubino). An arrow of the text's own is written twice.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace oksa::morphs {

void append_marked(std::span<const std::string_view> morphs, std::string& out);

// `text` is whole lines. A stray `←` joins its morph to the word before it, and a stray `→` is dropped.
void append_joined(std::string_view text, std::string& out);

}  // namespace oksa::morphs
