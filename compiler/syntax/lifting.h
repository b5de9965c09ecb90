// Makes a tree one that a transition system can build. runtime/syntax/lowering.h undoes it.
#pragma once

#include "compiler/syntax/oracle.h"

namespace oksa::syntax {

// Moves the shortest non-projective arc up to its head's head, until the system can build the tree.
Heads lift(const System& system, Heads tree);

}  // namespace oksa::syntax
