// Trains the float network: on raw text, then on machine-parsed text, then on the treebank.
#pragma once

#include <vector>

#include "compiler/network/examples.h"
#include "compiler/network/parameters.h"
#include "compiler/training/options.h"

namespace oksa::training {

struct Lessons {
  network::Inventory inventory;
  std::vector<network::Example> raw, silver, train, dev;
};

constexpr size_t guess_classes = 2000;

// Whether there is raw text to pretrain on.
inline bool pretrains(const Lessons& lessons, const Options& options) {
  return !lessons.raw.empty() && options.raw_epochs != 0;
}

// Returns the checkpoint that did best on the dev sentences.
network::Parameters train_network(const Lessons& lessons, const network::Shape& shape, const Options& options,
                                  const Listener& listener);

}  // namespace oksa::training
