// Whether this build runs the models that `oksa train --parser` and `--features` make. A microcontroller has no room
// for them.
#pragma once

namespace oksa {

#ifdef OKSA_EXTRA_PARSERS
constexpr bool has_extra_parsers = true;
#else
constexpr bool has_extra_parsers = false;
#endif

}  // namespace oksa
