// The names of the stages, and options that take a list of names.
#pragma once

#include <CLI/CLI.hpp>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "oksa.h"

namespace oksa::cli {

struct NamedBit {
  const char* name;
  uint32_t bit;
};

constexpr std::array<NamedBit, 5> stage_names{{{"tokens", OKSA_STAGE_TOKENS},
                                               {"morphs", OKSA_STAGE_MORPHS},
                                               {"tags", OKSA_STAGE_TAGS},
                                               {"lemmas", OKSA_STAGE_LEMMAS},
                                               {"tree", OKSA_STAGE_TREE}}};

// An option that takes some of the allowed names, separated by commas.
CLI::Option* add_names(CLI::App& command, const char* option, const std::vector<std::string>& allowed,
                       const std::function<void(const std::vector<std::string>&)>& choose, const char* help);

// One whose names set bits. `names` and `bits` outlive the command.
CLI::Option* add_bits(CLI::App& command, const char* option, std::span<const NamedBit> names, uint32_t& bits,
                      const char* help);

inline void add_stages(CLI::App& command, uint32_t& stages, const char* help) {
  add_bits(command, "--stages", stage_names, stages, help);
}

// The names of the stages, with `separator` between them.
std::string list_stages(uint32_t stages, std::string_view separator);

}  // namespace oksa::cli
