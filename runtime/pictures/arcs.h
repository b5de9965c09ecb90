// Places words along a line and stacks the arcs above them, so that no two labels overlap, even where arcs cross.
#pragma once

#include <cstdint>
#include <span>

#include "oksa.h"

namespace oksa::pictures {

// In pixels.
constexpr uint32_t form_font = 17;
constexpr uint32_t small_font = 12;
constexpr uint32_t margin = 12;
constexpr uint32_t corner_radius = 8;

// A word, and the arc that ends at it.
struct Place {
  uint64_t centre;  // From the edge at which reading starts.
  uint64_t width;
  uint64_t label_width;
  uint32_t level;        // Of the arc, from 1; 0 if there is none.
  uint32_t foot;         // How far from the centre of its head the arc starts.
  uint32_t gap_level;    // The highest arc between this word and the next.
  uint32_t arcs_before;  // Those that leave this word towards the start,
  uint32_t arcs_after;   // and towards the end.
  uint32_t ranked;       // The word whose arc has this rank, from the shortest.
};

struct Extent {
  uint64_t width;
  uint32_t levels;
};

// The root, and a word whose head is in another window, get a straight arrow from above.
Extent lay_out(const oksa_sentence& sentence, std::span<Place> places);

}  // namespace oksa::pictures
