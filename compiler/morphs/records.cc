#include "compiler/morphs/records.h"

#include <algorithm>
#include <charconv>
#include <format>
#include <vector>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"

namespace oksa::morphs {
namespace {

void split_fields(std::string_view line, std::vector<std::string_view>& fields) {
  constexpr std::string_view spaces = " \t\v\f";
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  fields.clear();
  for (size_t start = line.find_first_not_of(spaces); start != std::string_view::npos;) {
    const size_t end = std::min(line.find_first_of(spaces, start), line.size());
    fields.push_back(line.substr(start, end - start));
    start = line.find_first_not_of(spaces, end);
  }
}

}  // namespace

Records::Records(const std::filesystem::path& path) : name_(io::file_name(path)), text_(io::read_text(path)) {}

void Records::for_each(const std::function<void(Fields)>& visit) const {
  std::vector<std::string_view> fields;
  std::string_view rest = text_;
  for (size_t line = 1; !rest.empty(); ++line) {
    split_fields(io::take_line(rest), fields);
    if (fields.empty() || fields.front().starts_with('#')) continue;
    try {
      visit(fields);
    } catch (const Error& error) {
      throw Error(std::format("{}:{}: {}", name_, line, error.what()));
    }
  }
}

uint64_t parse_count(std::string_view field, std::string_view shape) {
  constexpr uint64_t most = 1'000'000'000'000;
  uint64_t count = 0;
  const char* const end = std::to_address(field.end());
  if (std::from_chars(std::to_address(field.begin()), end, count).ptr != end || count == 0 || count > most)
    throw Error(std::format("{} is not a count from 1 to 10^12; a line must be {}", io::quote(field), shape));
  return count;
}

}  // namespace oksa::morphs
