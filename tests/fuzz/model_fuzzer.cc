// Changes a model behind its checksum, so that the later checks are reached, and parses with whatever opens.
//
// An input is a list of edits to the file that OKSA_FUZZ_MODEL names: three bytes of place, then one of value.
#include <cstdlib>

#include "compiler/io/files.h"
#include "compiler/model/writer.h"
#include "runtime/model/file.h"
#include "tests/pipeline/invariants.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace oksa;
  static const std::string original = io::read_file(std::getenv("OKSA_FUZZ_MODEL"));
  // Of the weights, which come last and are all alike, only the start is changed.
  static const size_t reach = original.size() - fb::GetModel(original.data())->weights()->size() + 256;
  std::string file = original.substr(0, original.size() - sizeof(model::Trailer));
  for (; size >= 4; size -= 4, data += 4)
    file[(data[0] | data[1] << 8 | data[2] << 16) % reach] = static_cast<char>(data[3]);
  model::seal(file);
  try {
    Parser parser(Model::copy_of(std::as_bytes(std::span(file))), {.confidence = 1});
    invariants::parse_checked(
        parser, "Äiti sanoi, ettei EU:n ﬁlmi (3,5 t) ole kirjakaupassa 👍🏽. Mr. A\u0308ä juoksi\n\nልጁን 東京 a@b.fi");
  } catch (const Failure&) {
    return 0;
  }
  return 0;
}
