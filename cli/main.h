// The whole command as a function, for the executable and for bindings.
#pragma once

namespace oksa::cli {

// Returns the exit status: 0, 1 for bad input or a bad model, or 2 for a wrong call.
int run(int argc, char** argv);

}  // namespace oksa::cli
