#include "cli/progress.h"

#include <unistd.h>

#include <cstdio>
#include <format>

#include "compiler/io/files.h"

namespace oksa::cli {

using namespace std::chrono_literals;

Progress::Progress() : is_terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (is_terminal_) std::fputs("\r\033[K", stderr);
}

void Progress::show(std::string_view phase, double done) {
  const Clock::time_point now = Clock::now();
  if (done == 0) start_ = now;
  if (phase == phase_ && now - shown_ < (is_terminal_ ? 250ms : 10s)) return;
  phase_ = phase;
  shown_ = now;
  if (done >= 1 || now - start_ < 500ms) {
    write(phase, false);
    return;
  }
  const auto left = static_cast<int>(std::chrono::duration<double>(now - start_).count() * (1 - done) / done);
  write(std::format("{}: {:.0f}%, {}:{:02} left", phase, 100 * done, left / 60, left % 60), false);
}

void Progress::note(std::string_view line) { write(io::printable(line), true); }

void Progress::write(std::string_view line, bool stays) const {
  std::fputs(std::format("{}{}{}", is_terminal_ ? "\r\033[K" : "", line, stays || !is_terminal_ ? "\n" : "").c_str(),
             stderr);
}

}  // namespace oksa::cli
