#include "cli/parsing/svg_page.h"

#include <algorithm>
#include <charconv>
#include <format>

#include "cli/commands.h"
#include "compiler/error.h"
#include "compiler/io/lines.h"

namespace oksa::cli {
namespace {

// About 100 MB, and 2 million pixels from top to bottom. Browsers give up at a few times that.
constexpr size_t most_pictures = 10'000;

uint64_t read_attribute(std::string_view picture, std::string_view start) {
  uint64_t value = 0;
  std::from_chars(picture.data() + picture.find(start) + start.size(), picture.data() + picture.size(), value);
  return value;
}

}  // namespace

void SvgPage::add(std::string_view pictures) {
  while (!pictures.empty()) {
    if (count_++ == most_pictures) {
      throw Error(std::format("an SVG document holds at most {} sentences; split the input, or use --output text",
                              most_pictures));
    }
    const std::string_view picture = io::take_line(pictures);
    body_ += std::format("<svg y=\"{}\"{}\n", height_, picture.substr(picture.find(' ')));
    width_ = std::max(width_, read_attribute(picture, "width=\""));
    height_ += read_attribute(picture, "height=\"");
  }
}

void SvgPage::write() const {
  write_output(std::format(R"(<svg width="{0}" height="{1}" viewBox="0 0 {0} {1}" xmlns="http://www.w3.org/2000/svg">)"
                           R"(<rect class="paper" width="{0}" height="{1}" fill="#fff"/>)"
                           "\n",
                           width_, std::max<uint64_t>(height_, 1)));
  write_output(body_);
  write_output("</svg>\n");
}

}  // namespace oksa::cli
