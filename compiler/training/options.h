// What a model is trained from, and how.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/corpus/treebank.h"
#include "runtime/morphs/schemes.h"
#include "runtime/syntax/transition_systems.h"

namespace oksa::training {

struct Data {
  corpus::Treebank train;
  corpus::Treebank dev;     // If empty, a twentieth of `train` is held out.
  corpus::Treebank silver;  // Machine-parsed sentences.
  std::string raw;          // UTF-8, with a sentence or a paragraph a line.
  std::filesystem::path word_list;
};

enum class Size : uint8_t { nano, base };

struct Options {
  std::string language;
  std::string licence;
  std::string credit;
  uint32_t stages = 0;  // OKSA_STAGE_ bits; 0 for all that the treebank has annotation for.
  Size size = Size::base;
  const syntax::System* system = nullptr;  // One of syntax::transition_systems(), or null for the graph parser.
  uint32_t features = 0;                   // network::feature bits; 0 for the usual ones that the stages allow.
  std::optional<morphs::Scheme> scheme;
  uint64_t seed = 1;
  size_t threads = 1;

  // Passes over each kind of data. The defaults follow from its amount.
  std::optional<double> epochs;
  std::optional<double> raw_epochs;
  std::optional<double> silver_epochs;
};

struct Listener {
  // Called often, with the share of the network's training that is done. It may throw, to stop the training.
  std::function<void(std::string_view phase, double done)> progress = [](std::string_view, double) {};
  std::function<void(std::string_view line)> note = [](std::string_view) {};
};

}  // namespace oksa::training
