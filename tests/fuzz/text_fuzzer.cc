// Parses any bytes with the model that OKSA_FUZZ_MODEL names, whole and in chunks. The first byte picks the input
// format and the chunks' size, and the text up to a 0xFF byte is a lexicon.
#include <cstdlib>
#include <optional>

#include "tests/pipeline/invariants.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace oksa;
  static const Model model = Model::from_file(std::getenv("OKSA_FUZZ_MODEL"));
  if (size == 0) return 0;
  std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  std::optional<Lexicon> lexicon;
  if (const size_t end = text.find('\xFF'); end != std::string_view::npos) {
    try {
      lexicon.emplace(model, text.substr(0, end));
    } catch (const Failure&) {
      return 0;
    }
    text.remove_prefix(end + 1);
  }
  Parser parser(model, {.input = data[0] % 4U, .confidence = 1, .lexicon = lexicon ? lexicon->handle() : nullptr});
  const std::string whole = invariants::parse_checked(parser, text);
  invariants::require(whole == invariants::parse_checked(parser, text, [&] { return 1 + (data[0] / 4); }),
                      "chunks changed the output");
  return 0;
}
