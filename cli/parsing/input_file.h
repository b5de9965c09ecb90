// Reads a file or a pipe a piece at a time, and knows when a pipe has gone quiet.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <string>

namespace oksa::cli {

// The most that is held back for one sentence: a line, a CoNLL-U block, or a run of spaces.
constexpr size_t longest_sentence_bytes = size_t{64} << 20;

class InputFile {
 public:
  // `-` is the standard input. Once `is_cancelled` is set, the file seems to end.
  InputFile(const std::string& path, const std::atomic<bool>& is_cancelled);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  // Waits for more text. A long buffer is doubled if that much is coming, so that scanning it again stays linear.
  void read_more();
  [[nodiscard]] bool has_more_within(std::chrono::milliseconds wait) const;

  // Removes the start of the buffer, and returns it.
  std::string take(size_t size);

  std::string name;
  std::string buffer;  // Without a leading byte order mark.
  size_t offset = 0;   // Of the buffer in the file,
  size_t line = 1;     // and its first line.
  bool has_ended = false;

 private:
  void read_some(size_t most);

  int descriptor_;
  const std::atomic<bool>& is_cancelled_;
};

}  // namespace oksa::cli
