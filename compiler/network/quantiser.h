// Turns the float network into the runtime's int8 layers, with every scale settled.
#pragma once

#include <cstdint>
#include <vector>

#include "compiler/network/heads.h"
#include "compiler/network/parameters.h"
#include "schema/network_generated.h"

namespace oksa::network {

// Fills in the layers and embedding rows of `network`, whose tags, lemmas and parser exist where the shape has them,
// and returns the weights that they point into. `seen` has the values of the hidden layers.
std::vector<int8_t> quantise(const Parameters& parameters, Observations seen, fb::NetworkT& network);

}  // namespace oksa::network
