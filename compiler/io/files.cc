#include "compiler/io/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <format>
#include <system_error>

#include "compiler/error.h"
#include "compiler/io/lines.h"
#include "runtime/utf8.h"

namespace oksa::io {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, int code = errno) {
  throw Error(std::format("cannot {} {}: {}", verb, file_name(path), std::generic_category().message(code)));
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file.get(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return true;
}

// Fills a new file, which takes the permissions of the one that it will replace.
bool fill(const Descriptor& file, std::string_view bytes, const fs::path& target) {
  if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.get(), old.st_mode & 0777U);
  return write_all(file, bytes) && fsync(file.get()) == 0;
}

// Leaves `bytes` in a new file `draft`. Where the file system allows it, the file has no name until it is whole, so
// that even SIGKILL leaves nothing behind.
bool write_draft(const fs::path& draft, std::string_view bytes, const fs::path& target) {
#ifdef O_TMPFILE
  if (const Descriptor file(open(draft.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
      file.get() >= 0) {
    if (!fill(file, bytes, target)) return false;
    const std::string handle = std::format("/proc/self/fd/{}", file.get());
    if (linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0) return true;
  }
#endif
  const Descriptor file(open(draft.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666));
  return file.get() >= 0 && fill(file, bytes, target);
}

// Renaming over a device or a pipe would destroy it.
bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

// The file that a write replaces: what `path` links to, if it is a link.
fs::path resolve(const fs::path& path) {
  std::error_code error;
  const fs::path absolute = fs::absolute(path, error);
  fs::path target = error ? absolute : fs::weakly_canonical(absolute, error);
  if (error) fail("write", path, error.value());
  return target;
}

bool is_invisible(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

std::string read_file(const fs::path& path) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) fail("read", path);
  std::string bytes(static_cast<size_t>(status.st_size) + 4096, '\0');
  size_t size = 0;
  while (const ssize_t count = read(file.get(), bytes.data() + size, bytes.size() - size)) {
    if (count < 0 && errno != EINTR) fail("read", path);
    if (count > 0) size += static_cast<size_t>(count);
    if (size == bytes.size()) bytes.resize(2 * size);
  }
  bytes.resize(size);
  return bytes;
}

std::string read_text(const fs::path& path) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string text = read_file(path);
  check_utf8(text, file_name(path));
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  return text;
}

void check_utf8(std::string_view text, std::string_view file, size_t first_offset, size_t first_line) {
  const size_t valid = utf8::valid_prefix(text);
  if (valid == text.size()) return;
  const bool is_utf16 = first_offset == 0 && (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"));
  throw Error(std::format("{}:{}: invalid UTF-8 at byte offset {} (0x{:02X}); {}", file,
                          first_line + count_lines(text.substr(0, valid)), first_offset + valid,
                          static_cast<uint8_t>(text[valid]),
                          is_utf16 ? "this is UTF-16, so save it as UTF-8" : "save the file as UTF-8"));
}

void check_writable(const fs::path& path) {
  if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) fail("write", path);
  if (is_stream(path)) return;
  const fs::path target = resolve(path);
  if (std::error_code ignored; fs::is_directory(target, ignored)) fail("write", path, EISDIR);
  if (access(target.parent_path().c_str(), W_OK | X_OK) != 0) fail("write", path);
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  check_writable(path);
  if (is_stream(path)) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (file.get() < 0 || !write_all(file, bytes)) fail("write", path);
    return;
  }
  const fs::path target = resolve(path);
  // The address of a local tells this thread's draft from another's.
  const fs::path draft = target.parent_path() / std::format(".oksa-{}-{}", getpid(), static_cast<void*>(&bytes));
  if (write_draft(draft, bytes, target) && rename(draft.c_str(), target.c_str()) == 0) return;
  const int code = errno;
  unlink(draft.c_str());
  fail("write", path, code);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    size_t size = 0;
    if (utf8::valid_prefix(text.substr(0, utf8::longest_character)) == 0) {
      shown += std::format("\\x{:02X}", static_cast<uint8_t>(text[size++]));
    } else if (const char32_t code = utf8::decode(text, size); is_invisible(code)) {
      shown += code == '\t' ? "\\t" : std::format("\\u{:04X}", static_cast<uint32_t>(code));
    } else {
      shown += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr size_t longest_bytes = 80;
  size_t size = std::min(text.size(), longest_bytes);
  while (size > 0 && size < text.size() && utf8::is_continuation(text[size])) --size;
  return std::format("'{}{}'", printable(text.substr(0, size)), size < text.size() ? "…" : "");
}

std::string file_name(const fs::path& path) { return path == "-" ? "<stdin>" : printable(path.string()); }

}  // namespace oksa::io
