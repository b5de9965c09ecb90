// Compiles segmented words into the lexicon that the runtime searches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "compiler/morphs/analysis.h"
#include "schema/morphs_generated.h"

namespace oksa::morphs {

// The rarest morphs are left out, if that is needed to stay within `most_bytes`.
std::unique_ptr<fb::SegmenterT> compile_lexicon(std::span<const Analysis> analyses, std::u32string_view forced,
                                                size_t most_bytes = SIZE_MAX);

}  // namespace oksa::morphs
