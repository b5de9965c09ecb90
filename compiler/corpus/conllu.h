// Reads, checks and writes CoNLL-U (https://universaldependencies.org/format.html).
//
// Any line end, byte order marks, stray blank lines, padding around columns, empty columns and spaces in place of all
// of a line's tabs are read as the clean file. Faults are reported together, a line each, as `file:line: message`.
#pragma once

#include <cstddef>
#include <expected>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "compiler/corpus/treebank.h"

namespace oksa::corpus {

enum class Trees : bool { unchecked, checked };

// HEAD may be `_`, but one that is given is in range. Trees::checked adds check_trees' faults to the same oksa::Error.
// Every sentence has a word.
Treebank read_treebank(const std::filesystem::path& path, Trees trees = Trees::unchecked);

// The same for valid UTF-8 in memory, which messages call `file`.
Treebank parse_treebank(std::string_view text, std::string_view file, Trees trees = Trees::unchecked);

// The end of the first block of `buffer`: a sentence, with what comes before it and the blank line after it. It is
// npos if that line has not come yet; at the end of the input, the rest is the last block.
size_t find_block_end(std::string_view buffer);

// Reads one block of valid UTF-8 (see io::check_utf8), whose lines io::count_lines counts. The last block of a file
// may give a sentence with no words.
std::expected<Sentence, std::string> parse_sentence(std::string_view block, std::string_view file, size_t first_line);

// Throws an oksa::Error that lists every second root and every cycle. Words without a HEAD are no fault.
void check_trees(std::span<const Sentence> sentences, std::string_view file);

// Appends the sentence and the blank line after it.
void write_sentence(const Sentence& sentence, std::string& out);

// Tokens joined as SpaceAfter says, sentences by a space, and paragraphs and documents by a blank line.
std::string running_text(std::span<const Sentence> sentences);

// Whether a MISC column has SpaceAfter=No.
bool has_no_space_after(std::string_view misc);

}  // namespace oksa::corpus
