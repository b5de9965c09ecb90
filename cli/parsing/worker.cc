#include "cli/parsing/worker.h"

#include <algorithm>
#include <exception>
#include <format>
#include <ranges>
#include <utility>

#include "compiler/corpus/analysis.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"

namespace oksa::cli {
namespace {

std::string_view key_of(std::string_view item) { return item.substr(0, item.find('=')); }

auto items_of(std::string_view misc) {
  return misc | std::views::split('|') | std::views::transform([](auto item) { return std::string_view(item); });
}

// Adds what Oksa computed to a MISC column, in place of any older values.
void merge_misc(std::string_view computed, bool has_confidence, std::string& misc) {
  std::vector<std::string_view> added;
  std::ranges::copy_if(items_of(computed), std::back_inserter(added),
                       [](std::string_view item) { return item != "_" && !item.starts_with("Space"); });
  std::vector<std::string_view> items;
  std::ranges::copy_if(items_of(misc), std::back_inserter(items), [&](std::string_view item) {
    return !std::ranges::contains(added, key_of(item), key_of) && (!has_confidence || key_of(item) != "Unseen");
  });
  items.append_range(added);
  misc = items | std::views::join_with('|') | std::ranges::to<std::string>();
}

}  // namespace

void Worker::spill_if_large(std::string& out) const {
  constexpr size_t large_bytes = size_t{256} << 10;
  if (out.size() > large_bytes) spill_(out);
}

void Worker::run(Job& job, std::string& out) {
  if (job.passages.empty()) {
    run_conllu(job, out);
    return;
  }
  const char* start = job.text.data();
  for (oksa_passage& passage : job.passages) passage.text.data = std::exchange(start, start + passage.text.size);
  for (const oksa_sentence& sentence : parser_.parse(job.passages)) {
    write(sentence, out, output_.writer, output_.flags);
    spill_if_large(out);
  }
}

void Worker::run_conllu(const Job& job, std::string& out) {
  corpus::Treebank sentences;
  std::exception_ptr fault;
  try {
    size_t line = job.first_line;
    for (std::string_view rest = job.text; !rest.empty();) {
      const std::string_view block = rest.substr(0, corpus::find_block_end(rest));
      io::check_utf8(block, job.file, job.first_offset + job.text.size() - rest.size(), line);
      auto sentence = corpus::parse_sentence(block, job.file, line);
      if (!sentence) throw Error(sentence.error());
      if (!sentence->words.empty()) sentences.push_back(*std::move(sentence));
      line += io::count_lines(block);
      rest.remove_prefix(block.size());
    }
  } catch (const Error&) {
    fault = std::current_exception();
  }
  annotate(job, sentences, out);
  if (fault) std::rethrow_exception(fault);
}

void Worker::annotate(const Job& job, corpus::Treebank& sentences, std::string& out) {
  const corpus::GivenPassages given(sentences, output_.kept, job.first_number);
  auto sentence = sentences.begin();
  try {
    for (const oksa_sentence& window : parser_.parse(given.passages())) {
      if (output_.writer != oksa_write_conllu) {
        write(window, out, output_.writer, output_.flags);
      } else {
        if (output_.flags != 0 || window.has_confidence) take_misc(window, *sentence);
        corpus::take_columns(window, *sentence);
        if (!window.continues) corpus::write_sentence(*sentence, out);
      }
      if (!window.continues) ++sentence;
      spill_if_large(out);
    }
  } catch (const Failure& failure) {
    const size_t word = std::clamp<size_t>(failure.position, 1, sentence->words.size()) - 1;
    throw Error(std::format("{}:{}: {}", job.file, sentence->words[word].line, failure.what()));
  }
}

// The runtime's writer says how these values are spelt, so they are read back from its lines.
void Worker::take_misc(const oksa_sentence& window, corpus::Sentence& sentence) const {
  std::string written;
  write(window, written, oksa_write_conllu, output_.flags);
  size_t word = window.words[0].id - 1;
  for (std::string_view rest = written; !rest.empty();) {
    const std::string_view line = io::take_line(rest);
    if (line.empty() || line.starts_with('#')) continue;
    const bool is_token = line.substr(0, line.find('\t')).contains('-');
    std::string& misc = is_token ? std::ranges::lower_bound(sentence.tokens, word, {}, &corpus::Token::first_word)->misc
                                 : sentence.words[word++].misc;
    merge_misc(line.substr(line.rfind('\t') + 1), window.has_confidence, misc);
  }
}

}  // namespace oksa::cli
