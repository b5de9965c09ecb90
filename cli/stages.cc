#include "cli/stages.h"

#include <algorithm>
#include <ranges>

namespace oksa::cli {

CLI::Option* add_names(CLI::App& command, const char* option, const std::vector<std::string>& allowed,
                       const std::function<void(const std::vector<std::string>&)>& choose, const char* help) {
  return command.add_option_function<std::vector<std::string>>(option, choose, help)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("LIST")
      ->transform(CLI::IsMember(
          allowed, [](const std::string& name) { return CLI::detail::to_lower(CLI::detail::trim_copy(name)); }));
}

CLI::Option* add_bits(CLI::App& command, const char* option, std::span<const NamedBit> names, uint32_t& bits,
                      const char* help) {
  const auto allowed = names | std::views::transform(&NamedBit::name) | std::ranges::to<std::vector<std::string>>();
  const auto set = [names, &bits](const std::vector<std::string>& chosen) {
    for (const auto& [name, bit] : names) bits |= std::ranges::contains(chosen, name) ? bit : 0;
  };
  return add_names(command, option, allowed, set, help);
}

std::string list_stages(uint32_t stages, std::string_view separator) {
  std::string list;
  for (const auto& [name, bit] : stage_names) {
    if ((stages & bit) != 0) list.append(list.empty() ? "" : separator).append(name);
  }
  return list;
}

}  // namespace oksa::cli
