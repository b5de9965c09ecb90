// An option whose value names one of a few choices, in any letter case.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <ranges>
#include <string>
#include <vector>

namespace oksa::cli {

// Calls `choose` with the index of the name that was given.
inline CLI::Option* add_index(CLI::App& command, const char* option, const std::vector<std::string>& names,
                              const std::function<void(size_t)>& choose, const char* help) {
  const auto set = [choose, names](const std::string& name) {
    choose(static_cast<size_t>(std::ranges::find(names, name) - names.begin()));
  };
  return command.add_option_function<std::string>(option, set, help)->transform(CLI::IsMember(names, CLI::ignore_case));
}

// `names` are in the enumeration's order.
template <class Enumeration>
CLI::Option* add_choice(CLI::App& command, const char* option, Enumeration& value,
                        const std::vector<std::string>& names, const char* help) {
  return add_index(command, option, names, [&value](size_t index) { value = static_cast<Enumeration>(index); }, help);
}

// `table` pairs names with values, and must outlive the command.
CLI::Option* add_named_choice(CLI::App& command, const char* option, auto& value, const auto& table, const char* help) {
  return add_index(
      command, option, table | std::views::keys | std::ranges::to<std::vector<std::string>>(),
      [&](size_t index) { value = table[index].second; }, help);
}

}  // namespace oksa::cli
