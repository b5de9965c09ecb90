// Changes a model behind its checksum, so that the later checks are reached, and uses whatever opens.
//
// An input's first byte picks the model. Edits of six bytes follow: two for the part, three for the place in it, and
// the value. A part is a table, a vtable or a vector, so the few bytes of structure are hit as often as the weights.
#include <cstring>
#include <optional>

#include "compiler/model/writer.h"
#include "runtime/model/file.h"
#include "tests/fuzz/uses.h"

namespace oksa {
namespace {

class Original {
 public:
  explicit Original(const std::string& file) : bytes_(file, 0, file.size() - sizeof(model::Trailer)) {
    std::set<size_t> starts{0, bytes_.size()};
    follow(0, starts);
    starts_.assign_range(starts);
  }

  [[nodiscard]] std::string edited(std::span<const uint8_t> edits) const {
    std::string file = bytes_;
    for (; edits.size() >= 6; edits = edits.subspan(6)) {
      const size_t part = (edits[0] | edits[1] << 8) % (starts_.size() - 1);
      const size_t place = edits[2] | edits[3] << 8 | edits[4] << 16;
      file[starts_[part] + (place % (starts_[part + 1] - starts_[part]))] = static_cast<char>(edits[5]);
    }
    model::seal(file);
    return file;
  }

 private:
  template <class Number>
  [[nodiscard]] Number at(size_t place) const {
    Number number = 0;
    if (place < bytes_.size() - sizeof number) std::memcpy(&number, bytes_.data() + place, sizeof number);
    return number;
  }

  // Takes for an offset whatever could be one, which needs no schema: a wrong guess only cuts a part in two.
  void follow(size_t field, std::set<size_t>& starts) const {
    constexpr size_t longest_vtable = 64;
    constexpr size_t most_tables = 8;
    const size_t start = field + at<uint32_t>(field);
    if (start % 4 != 0 || start == field || start >= bytes_.size() || !starts.insert(start).second) return;
    const size_t vtable = start - at<int32_t>(start);
    if (const size_t size = at<uint16_t>(vtable); size > 4 && size <= longest_vtable && size % 2 == 0) {
      starts.insert(vtable);
      for (size_t slot = 4; slot < size; slot += 2) follow(start + at<uint16_t>(vtable + slot), starts);
    }
    const size_t length = at<uint32_t>(start);
    if (start + 4 < bytes_.size()) starts.insert(start + 4);
    for (size_t index = 1; index <= length && length <= most_tables; ++index) follow(start + (4 * index), starts);
  }

  std::string bytes_;
  std::vector<size_t> starts_;
};

std::optional<Model> try_to_open(const std::string& file) {
  try {
    return fuzz::open(file);
  } catch (const Failure&) {
    return std::nullopt;
  }
}

void use(const Model& model) {
  constexpr std::string_view text = "Ettei EU:n ﬁlmi (3,5) ole kirjakaupassa 👍🏽. Mr. A\u0308ä\n\nልጁን 東京 a@b.fi";
  const uint32_t input = fuzz::has(model, OKSA_STAGE_TOKENS) ? OKSA_INPUT_TEXT : OKSA_INPUT_HORIZONTAL;
  const oksa_options options{.size = sizeof options, .input = input, .confidence = 1};
  size_t arena_size = 0;
  if (oksa_arena_size(model.handle(), &options, &arena_size, nullptr) != OKSA_OK) return;
  Parser parser(model, options, arena_size);
  invariants::Follower follower(text);
  for (const oksa_sentence& sentence : parser.parse(text)) {
    follower.take(sentence);
    fuzz::use_sentence(model, sentence);
  }
}

}  // namespace
}  // namespace oksa

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace oksa;
  static const std::vector<std::string> files = fuzz::read_models();
  static const std::vector<Original> originals(files.begin(), files.end());
  if (size == 0) return 0;
  if (const auto model = try_to_open(originals[data[0] % originals.size()].edited({data + 1, size - 1}))) use(*model);
  return 0;
}
