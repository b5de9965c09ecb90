// Parses any bytes, whole and in chunks. The first byte picks the model, and the second the input format and the
// chunks' size. The text up to a 0xFF byte is a lexicon.
#include <optional>
#include <ranges>

#include "tests/fuzz/uses.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace oksa;
  static const std::vector<Model> models(std::from_range, fuzz::read_models() | std::views::transform(fuzz::open));
  if (size < 2) return 0;
  const Model& model = models[data[0] % models.size()];
  const uint32_t input = data[1] % 4U;
  if (input < OKSA_INPUT_HORIZONTAL && !fuzz::has(model, OKSA_STAGE_TOKENS)) return -1;
  std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);
  std::optional<Lexicon> lexicon;
  if (const size_t end = text.find('\xFF'); end != std::string_view::npos) {
    try {
      lexicon.emplace(model, text.substr(0, end));
    } catch (const Failure&) {
      return 0;
    }
    text.remove_prefix(end + 1);
  }
  Parser parser(model, {.input = input, .confidence = 1, .lexicon = lexicon ? lexicon->handle() : nullptr});
  const std::string whole = invariants::parse_checked(parser, text, {}, std::bind_front(fuzz::use_sentence, model));
  invariants::require(whole == invariants::parse_checked(parser, text, [&] { return 1 + (data[1] / 4); }),
                      "chunks changed the output");
  return 0;
}
