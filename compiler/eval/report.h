// Writes the results of an evaluation as tables for a terminal, and as JSON.
#pragma once

#include <span>
#include <string>

#include "compiler/eval/bootstrap.h"
#include "compiler/eval/errors.h"
#include "compiler/eval/score.h"

namespace oksa::eval {

// Tables are in per cent; that of Scores is laid out as the official scorer's.
std::string to_table(const Scores& scores);
std::string to_table(const Errors& errors);
std::string to_table(const Comparison& comparison);

// JSON is one object on one line, with shares from 0 to 1.
std::string to_json(const Scores& scores, const Errors* errors = nullptr);
std::string to_json(const Comparison& comparison);

// Each metric's mean F1 over two or more folds, and its standard error. The JSON is a value, with no line break.
std::string folds_to_table(std::span<const Scores> folds);
std::string folds_to_json(std::span<const Scores> folds);

}  // namespace oksa::eval
