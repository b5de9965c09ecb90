// The names by which users choose a parser, features and a scheme. Each function throws an oksa::Error for any other.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/morphs/schemes.h"
#include "runtime/syntax/transition_systems.h"

namespace oksa::training {

std::vector<std::string> parser_names();
std::vector<std::string> feature_names();

// Null for `graph`.
const syntax::System* parser_named(std::string_view name);
uint32_t features_named(std::span<const std::string> names);
morphs::Scheme scheme_named(std::string_view name);

}  // namespace oksa::training
