#include "cli/parsing/input_file.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <format>
#include <system_error>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"

namespace oksa::cli {
namespace {

using namespace std::chrono_literals;

constexpr size_t piece_bytes = size_t{16} << 10;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

[[noreturn]] void fail(const std::string& name) {
  throw Error(std::format("cannot read {}: {}", name, std::generic_category().message(errno)));
}

}  // namespace

InputFile::InputFile(const std::string& path, const std::atomic<bool>& is_cancelled)
    : name(io::file_name(path)),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)),
      is_cancelled_(is_cancelled) {
  if (descriptor_ < 0) fail(name);
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::has_more_within(std::chrono::milliseconds wait) const {
  pollfd request{.fd = descriptor_, .events = POLLIN};
  return poll(&request, 1, static_cast<int>(wait.count())) > 0;
}

void InputFile::read_more() {
  if (buffer.size() > longest_sentence_bytes) {
    throw Error(std::format(
        "{}:{}: a sentence here, with its spaces, is over the limit of {} MB; check --input, or break it up", name,
        line, longest_sentence_bytes >> 20));
  }
  const size_t wanted = std::min(buffer.size() + std::max(buffer.size(), piece_bytes), longest_sentence_bytes + 1);
  const std::chrono::milliseconds patience(buffer.size() / piece_bytes);
  const auto may_be_mark = [&] {
    return offset == 0 && buffer.size() < byte_order_mark.size() && byte_order_mark.starts_with(buffer);
  };
  read_some(wanted - buffer.size());
  while (!has_ended && buffer.size() < wanted && (may_be_mark() || has_more_within(patience)))
    read_some(wanted - buffer.size());
  if (offset == 0 && buffer.starts_with(byte_order_mark)) take(byte_order_mark.size());
}

void InputFile::read_some(size_t most) {
  while (!has_more_within(100ms)) {
    has_ended = is_cancelled_;
    if (has_ended) return;
  }
  ssize_t count = 0;
  const size_t size = buffer.size();
  buffer.resize_and_overwrite(size + most, [&](char* bytes, size_t) {
    count = read(descriptor_, bytes + size, most);
    return size + static_cast<size_t>(std::max<ssize_t>(count, 0));
  });
  if (count < 0 && errno != EINTR && errno != EAGAIN) fail(name);
  has_ended = count == 0;
}

std::string InputFile::take(size_t size) {
  std::string taken = buffer.substr(0, size);
  buffer.erase(0, size);
  offset += size;
  line += io::count_lines(taken);
  return taken;
}

}  // namespace oksa::cli
