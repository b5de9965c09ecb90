#include "cli/parsing/reader.h"

#include <algorithm>

#include "compiler/corpus/conllu.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"

namespace oksa::cli {

using namespace std::chrono_literals;

std::optional<Job> Reader::next() {
  while (!is_finished() && !is_cancelled_) {
    if (!file_) {
      file_.emplace(paths_.front(), is_cancelled_);
      paths_ = paths_.subspan(1);
    }
    if (is_invalid_) io::check_utf8(file_->buffer, file_->name, file_->offset, file_->line);
    Job job{.file = file_->name, .first_number = sentences_ + 1};
    const size_t size = splitter_ ? split_text(job) : split_conllu();
    job.first_offset = file_->offset;
    job.first_line = file_->line;
    job.text = file_->take(size);
    if (file_->has_ended && !is_invalid_) file_.reset();
    if (size > 0) return job;
  }
  return std::nullopt;
}

// A finished line is answered as soon as the input goes quiet. Only after blank lines is there a short wait, since at
// the end of the input they belong to the last sentence.
oksa_feed_kind Reader::read_text() {
  std::string& buffer = file_->buffer;
  if (input_ != OKSA_INPUT_TEXT && !buffer.empty() && !has_paused_) {
    const std::string_view spaces = std::string_view(buffer).substr(buffer.find_last_not_of(" \t\r\n") + 1);
    const bool has_blank_lines = io::count_lines(spaces) > (input_ == OKSA_INPUT_VERTICAL ? 2 : 1);
    has_paused_ = !file_->has_more_within(has_blank_lines ? 50ms : 0ms);
    if (has_paused_) return OKSA_FEED_PAUSE;
  }
  has_paused_ = false;
  file_->read_more();
  if (!file_->has_ended) return OKSA_FEED_MORE;
  // A file's last token does not touch the next file's first.
  if (!paths_.empty() && !buffer.ends_with('\n')) buffer += '\n';
  return OKSA_FEED_END;
}

size_t Reader::split_text(Job& job) {
  oksa_parser* const parser = splitter_->handle();
  const oksa_feed_kind kind = read_text();
  check(oksa_feed(parser, file_->buffer.data(), file_->buffer.size(), kind));
  oksa_passage passage{};
  oksa_status status = OKSA_OK;
  while ((status = oksa_split(parser, &passage)) == OKSA_OK) {
    passage.number = ++sentences_;
    passage.text.data = nullptr;
    job.passages.push_back(passage);
  }
  is_invalid_ = status == OKSA_ERROR_UTF8;
  return file_->buffer.size() - oksa_pending(parser);
}

size_t Reader::split_conllu() {
  file_->read_more();
  const std::string_view buffer = file_->buffer;
  size_t size = 0;
  for (size_t end = 0; (end = corpus::find_block_end(buffer.substr(size))) != std::string_view::npos; size += end)
    ++sentences_;
  if (!file_->has_ended) return size;
  if (buffer.find_first_not_of(" \t\r\n", size) != std::string_view::npos) ++sentences_;
  return buffer.size();
}

}  // namespace oksa::cli
