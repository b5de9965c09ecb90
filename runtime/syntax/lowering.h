// Undoes the lifting that lets a system learn trees which it cannot build: the "head" scheme of Nivre and Nilsson,
// "Pseudo-Projective Dependency Parsing".
#pragma once

#include <cstdint>
#include <span>

#include "runtime/syntax/labeller.h"

namespace oksa::syntax {

// `lifts` has, for each word, the relation that its true head bears, or 0 if its arc was not lifted. Such a word moves
// to the highest word with that relation under its present head. The words are a tree, and stay one.
void lower(std::span<Attachment> words, const uint16_t* lifts);

}  // namespace oksa::syntax
