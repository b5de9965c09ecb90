// Reads and writes whole files. Every failure is an oksa::Error that names the file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace oksa::io {

// The path `-` is the standard input.
std::string read_file(const std::filesystem::path& path);

// The same for UTF-8 text, less a leading byte order mark.
std::string read_text(const std::filesystem::path& path);

// Fails unless `text`, which starts at that byte and line of `file`, is UTF-8.
void check_utf8(std::string_view text, std::string_view file, size_t first_offset = 0, size_t first_line = 1);

// The file appears whole or not at all, whatever stops the program, and one that exists stands until then.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

// Fails if write_atomically would be refused, so that a long job can fail before it starts.
void check_writable(const std::filesystem::path& path);

// Users' text as a message may show it: controls, direction marks and invalid bytes become visible escapes.
std::string printable(std::string_view text);

// The same in quotation marks, and cut short if it is long.
std::string quote(std::string_view text);

// What a message calls the file at `path`.
std::string file_name(const std::filesystem::path& path);

}  // namespace oksa::io
