#include "runtime/string_list.h"

#include <algorithm>

#include "runtime/utf8.h"

namespace oksa {

bool Strings::valid(const fb::Strings& strings, uint32_t longest) {
  const auto& starts = *strings.starts();
  if (starts.empty() || starts[starts.size() - 1] > strings.bytes()->size()) return false;
  if (!std::is_sorted(starts.data(), starts.data() + starts.size())) return false;
  const Strings list(strings);
  for (uint32_t index = 0; index < list.size(); ++index) {
    const std::string_view string = list[index];
    if (string.size() > longest || utf8::valid_prefix(string) != string.size()) return false;
    if (std::ranges::any_of(string, [](char byte) { return static_cast<uint8_t>(byte) < ' '; })) return false;
  }
  return true;
}

}  // namespace oksa
