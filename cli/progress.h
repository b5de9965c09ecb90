// Shows a long job's progress and time left on the standard error: in place on a terminal, and now and then in a log.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace oksa::cli {

class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // `done` is a share of the whole job, and stays 0 while it is being prepared.
  void show(std::string_view phase, double done);
  void note(std::string_view line);

 private:
  using Clock = std::chrono::steady_clock;

  void write(std::string_view line, bool stays) const;

  bool is_terminal_;
  std::string phase_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_;
};

}  // namespace oksa::cli
