// The whole float network over one batch.
#pragma once

#include <span>

#include "compiler/network/encoder_pass.h"
#include "compiler/network/heads.h"

namespace oksa::network {

// Adds the batch's loss and gradients to the workspace. Those of the embeddings are returned, and last until its next
// start. The sentences come longest first, and have fewer than 65,536 slots in all.
RowGradients learn(Workspace& workspace, std::span<const Shown> sentences);

// Runs the network without noise.
Observations observe(const Parameters& parameters, const Inventory& inventory, std::span<const Example> examples,
                     bool keeps_values = false);

}  // namespace oksa::network
