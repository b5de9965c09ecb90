#include "compiler/text/train.h"

#include "compiler/text/alphabet.h"
#include "compiler/text/boundaries.h"
#include "compiler/text/multiwords.h"

namespace oksa::text {

std::unique_ptr<fb::TextT> train_text(std::span<const corpus::Sentence> train, std::span<const corpus::Sentence> dev,
                                      std::string_view raw, const TextOptions& options) {
  auto text = std::make_unique<fb::TextT>();
  text->alphabet = make_alphabet(options.language, train, {}, options.small);
  if (!options.tokens) return text;
  train_boundaries(train, dev, raw, options, *text);
  train_multiwords(train, options, *text);
  return text;
}

}  // namespace oksa::text
