// An option whose value names one member of an enumeration.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <string>
#include <vector>

namespace oksa::cli {

// `names` are in the enumeration's order, and may be given in any letter case.
template <class Enumeration>
CLI::Option* add_choice(CLI::App& command, const char* option, Enumeration& value,
                        const std::vector<std::string>& names, const char* help) {
  const auto set = [&value, names](const std::string& name) {
    value = static_cast<Enumeration>(std::ranges::find(names, name) - names.begin());
  };
  return command.add_option_function<std::string>(option, set, help)->transform(CLI::IsMember(names, CLI::ignore_case));
}

}  // namespace oksa::cli
