// Runs one phase of training: batches of like length, varied as people write, at a rate that rises and then falls.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "compiler/network/examples.h"
#include "compiler/network/parameters.h"

namespace oksa::network {

struct Schedule {
  size_t words = 0;  // How many to train on, counting repeats.
  float rate = 4e-3F;
  float noise = 1;  // Scales every dropout.
  size_t batch_sentences = 32;
  size_t threads = 1;
};

// `after_step(words so far, loss a word)` is called between steps.
void run(const Schedule& schedule, std::span<const Example> examples, const Inventory& inventory,
         Parameters& parameters, Random& random, const std::function<void(size_t, double)>& after_step);

size_t count_words(std::span<const Example> examples);

}  // namespace oksa::network
