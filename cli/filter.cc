#include "cli/filter.h"

#include <atomic>

#include "cli/commands.h"
#include "cli/parsing/input_file.h"
#include "compiler/io/files.h"

namespace oksa::cli {
namespace {

// A CR at the very end may be half of a line's end.
size_t whole_lines(std::string_view buffer) {
  return buffer.substr(0, buffer.size() - (buffer.ends_with('\r') ? 1 : 0)).find_last_of("\r\n") + 1;
}

}  // namespace

void add_input_files(CLI::App& command, std::vector<std::string>& paths, const char* help) {
  paths = {"-"};
  command.add_option("FILE", paths, help)->type_name("");
}

void filter_lines(const std::vector<std::string>& paths, ByteOrderMark mark, const LineFilter& filter) {
  const std::atomic<bool> never = false;
  std::string out;
  for (const std::string& path : paths) {
    InputFile file(path, never);
    for (bool is_first = true; !file.has_ended; is_first = false) {
      file.read_more();
      out = is_first && file.offset > 0 && mark == ByteOrderMark::kept ? "\uFEFF" : "";
      // A file's last word does not touch the next file's first.
      if (file.has_ended && &path != &paths.back() && !file.buffer.empty() && !file.buffer.ends_with('\n'))
        file.buffer += '\n';
      const size_t size = file.has_ended ? file.buffer.size() : whole_lines(file.buffer);
      io::check_utf8(std::string_view(file.buffer).substr(0, size), file.name, file.offset, file.line);
      filter(file.take(size), out);
      write_output(out);
    }
  }
}

}  // namespace oksa::cli
