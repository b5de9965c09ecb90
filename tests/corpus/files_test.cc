#include "compiler/io/files.h"

#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <iterator>
#include <string>

#include "compiler/error.h"

namespace oksa::io {
namespace {

namespace fs = std::filesystem;

struct Folder {
  Folder() { fs::create_directories(path); }
  ~Folder() { fs::remove_all(path); }
  [[nodiscard]] auto file_count() const { return std::distance(fs::directory_iterator(path), {}); }

  fs::path path = fs::temp_directory_path() / ("oksa-files-test-" + std::to_string(getpid()));
  fs::path file = path / "file";
};

TEST_CASE_FIXTURE(Folder, "text loses its byte order mark, and bytes do not") {
  write_atomically(file, "\xEF\xBB\xBFyö");
  CHECK(read_text(file) == "yö");
  CHECK(read_file(file) == "\xEF\xBB\xBFyö");
}

TEST_CASE_FIXTURE(Folder, "a file that cannot be read gets its cause") {
  CHECK_THROWS_WITH_AS(read_file(file), doctest::Contains("file: No such file"), Error);
  CHECK_THROWS_WITH_AS(read_file(path), doctest::Contains("Is a directory"), Error);
  write_atomically(file, "a\r\ny\xF6");
  CHECK_THROWS_WITH_AS(read_text(file), doctest::Contains("file:2: invalid UTF-8 at byte offset 4"), Error);
  write_atomically(file, "\xFF\xFEy");
  CHECK_THROWS_WITH_AS(read_text(file), doctest::Contains("UTF-16"), Error);
}

TEST_CASE_FIXTURE(Folder, "a file that is replaced keeps its permissions and its links") {
  write_atomically(file, "old");
  fs::permissions(file, fs::perms::owner_all);
  fs::create_symlink(file, path / "link");
  write_atomically(path / "link", "new");
  CHECK(read_file(file) == "new");
  CHECK(fs::status(file).permissions() == fs::perms::owner_all);
  CHECK(file_count() == 2);
}

TEST_CASE_FIXTURE(Folder, "a place that cannot be written is found before the write") {
  CHECK_THROWS_WITH_AS(check_writable(path / "missing" / "file"), doctest::Contains("No such file"), Error);
  CHECK_THROWS_WITH_AS(check_writable(path), doctest::Contains("Is a directory"), Error);
  CHECK_THROWS_AS(check_writable(""), Error);
  check_writable(file);
  CHECK(file_count() == 0);
}

// Returns the wait status of a child whose write is stopped by a limit on the size of files.
int write_past_limit(const fs::path& file, void (*on_limit)(int)) {
  const pid_t child = fork();
  if (child == 0) {
    const rlimit limit{.rlim_cur = 100, .rlim_max = 100};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, on_limit);
    try {
      write_atomically(file, std::string(1000, 'x'));
    } catch (const Error&) {
      _exit(1);
    }
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return status;
}

TEST_CASE_FIXTURE(Folder, "a write that fails or is killed midway leaves only the old file") {
  write_atomically(file, "old");
  const int failed = write_past_limit(file, SIG_IGN);
  const int killed = write_past_limit(file, [](int) { std::raise(SIGKILL); });
  CHECK(WEXITSTATUS(failed) == 1);
  CHECK(WTERMSIG(killed) == SIGKILL);
  CHECK(read_file(file) == "old");
  CHECK(file_count() == 1);
}

TEST_CASE("quoted text cannot drive a terminal") {
  CHECK(quote("yö\x1B[0m\u202E\xFF\n") == "'yö\\u001B[0m\\u202E\\xFF\\u000A'");
  CHECK(quote(std::string(79, 'a') + "öö") == '\'' + std::string(79, 'a') + "…'");
}

}  // namespace
}  // namespace oksa::io
