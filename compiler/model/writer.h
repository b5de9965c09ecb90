// Writes a model file.
#pragma once

#include <string>

#include "oksa.hpp"
#include "schema/model_generated.h"

namespace oksa::model {

std::string serialise(const fb::ModelT& model);

// The model as the runtime sees it, for the training steps that run it.
Model compile(const fb::ModelT& model);

// Appends the trailer to a FlatBuffer.
void seal(std::string& file);

}  // namespace oksa::model
