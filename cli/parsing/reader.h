// Cuts the input files into jobs of whole sentences, which any thread can parse.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/parsing/input_file.h"
#include "oksa.hpp"

namespace oksa::cli {

struct Job {
  std::string text;
  std::vector<oksa_passage> passages;  // They tile `text`. Their `data` is unset, and there are none for CoNLL-U.
  std::string file;
  size_t first_offset = 0;
  size_t first_line = 0;
  uint64_t first_number = 0;
};

class Reader {
 public:
  // Without a splitter, the files are CoNLL-U.
  Reader(std::span<const std::string> paths, std::optional<Parser> splitter, uint32_t input)
      : paths_(paths), splitter_(std::move(splitter)), input_(input) {}

  // Throws an oksa::Error for bad input, once the sentences before it have been given out.
  std::optional<Job> next();

  [[nodiscard]] bool is_finished() const { return paths_.empty() && !file_; }
  void cancel() { is_cancelled_ = true; }

 private:
  oksa_feed_kind read_text();
  size_t split_text(Job& job);
  size_t split_conllu();

  std::span<const std::string> paths_;
  std::optional<Parser> splitter_;
  uint32_t input_;
  std::atomic<bool> is_cancelled_ = false;
  std::optional<InputFile> file_;
  uint64_t sentences_ = 0;
  bool has_paused_ = false;
  bool is_invalid_ = false;
};

}  // namespace oksa::cli
