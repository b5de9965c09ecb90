// The Brown clusters that a model carries.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "schema/tables_generated.h"

namespace oksa::training {

// `text` has each word's network::cluster_key. The table has the commonest words of those that occur twice or more.
std::unique_ptr<fb::KeyTableT> make_cluster_table(std::span<const uint32_t> text, size_t most_words);

}  // namespace oksa::training
