#include "compiler/morphs/formats.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/morphs/spelling.h"
#include "compiler/text/unicode.h"

namespace oksa::morphs {
namespace {

using Morphs = std::vector<std::string_view>;

// A line's word, and its analyses.
struct AnalysedLine {
  std::string word;
  std::vector<Morphs> analyses;
  uint64_t count = 1;
  bool is_tagged = false;
};

std::string joined(Fields morphs) { return {std::from_range, morphs | std::views::join}; }

bool has_tag(std::string_view morph) {
  return std::ranges::any_of(category_tags,
                             [&](std::string_view tag) { return morph.size() > tag.size() && morph.ends_with(tag); });
}

bool is_segmentation(Fields fields) {
  return fields.size() % 2 == 0 && std::ranges::all_of(fields | std::views::drop(2) | std::views::stride(2),
                                                       [](auto field) { return field == "+"; });
}

// Whether a lone field is a count and a word, with a spreadsheet's separator or a no-break space between them.
bool hides_count(std::string_view field) {
  const auto is_count = [](std::string_view cell) { return cell.find_first_not_of("0123456789\"") == cell.npos; };
  return std::ranges::any_of(std::array<std::string_view, 3>{",", ";", "\u00A0"}, [&](std::string_view separator) {
    const size_t place = field.find(separator);
    if (place == field.npos || place == 0 || field.ends_with(separator)) return false;
    return is_count(field.substr(0, place)) != is_count(field.substr(place + separator.size()));
  });
}

// A few such words may be real, but not most of a list.
void check_separators(const Records& file) {
  ptrdiff_t balance = 0;
  const auto is_suspect = [](Fields fields) { return fields.size() == 1 && hides_count(fields[0]); };
  file.for_each([&](Fields fields) { balance += is_suspect(fields) ? 1 : -1; });
  if (balance <= 0) return;
  file.for_each([&](Fields fields) {
    if (is_suspect(fields))
      throw Error(std::format("{} must be `COUNT WORD`, with a plain space or a tab between", io::quote(fields[0])));
  });
}

AnalysedLine parse_word(Fields fields) {
  constexpr std::string_view shape = "`WORD`, `COUNT WORD` or `COUNT m1 + m2`";
  if (fields.size() == 1) return {.word = std::string(fields[0]), .analyses = {{fields[0]}}};
  if (!is_segmentation(fields)) throw Error(std::format("the line has {} fields; it must be {}", fields.size(), shape));
  Morphs morphs(std::from_range, fields | std::views::drop(1) | std::views::stride(2));
  const bool is_tagged = std::ranges::all_of(morphs, has_tag);
  for (std::string_view& morph : morphs) morph.remove_suffix(is_tagged ? category_tags[0].size() : 0);
  return {.word = joined(morphs), .analyses = {morphs}, .count = parse_count(fields[0], shape), .is_tagged = is_tagged};
}

// A comma ends an analysis, once that has as many as the word itself.
AnalysedLine parse_annotation(Fields fields) {
  AnalysedLine entry{.word = std::string(fields[0]), .analyses = {{}}};
  size_t commas_left = std::ranges::count(entry.word, ',');
  for (const std::string_view field : fields.subspan(1)) {
    size_t start = 0;
    for (size_t end = 0; end <= field.size(); ++end) {
      if (end < field.size() && field[end] != ',') continue;
      if (end < field.size() && commas_left > 0) {
        --commas_left;
        continue;
      }
      std::string_view morph = field.substr(start, end - start);
      if (has_tag(morph) && !entry.word.contains('/')) morph.remove_suffix(category_tags[0].size());
      if (!morph.empty()) entry.analyses.back().push_back(morph);
      if (end == field.size()) break;
      entry.analyses.emplace_back();
      commas_left = std::ranges::count(entry.word, ',');
      start = end + 1;
    }
  }
  std::erase_if(entry.analyses, [](const Morphs& morphs) { return morphs.empty(); });
  return entry;
}

AnalysedLine parse_plain(Fields fields) {
  return {.word = joined(fields), .analyses = {Morphs(std::from_range, fields)}};
}

Cuts cuts_of(Speller& speller, std::string_view word, const Morphs& morphs) {
  if (morphs.size() == 1 && morphs[0] == word) return 0;
  const std::string spelled = joined(morphs);
  if (spelled != word && speller.fold(spelled) != speller.fold(word))
    throw Error(std::format("the morphs spell {}, not {}; a line must be `WORD m1 m2, m1 m2 m3`", io::quote(spelled),
                            io::quote(word)));
  const text::Spelling spelling = speller.spell(spelled);
  Cuts cuts = 0;
  size_t offset = 0;
  for (const std::string_view morph : std::span(morphs).first(morphs.size() - 1))
    cuts |= cut_at(spelling, offset += morph.size());
  if (spelling.size() > longest_word && offset >= spelling[longest_word].start)
    throw Error(std::format("{} is cut past the limit of {} characters", io::quote(word), longest_word));
  return cuts;
}

std::vector<Annotation> read_entries(const Records& file, const text::Alphabet& alphabet,
                                     AnalysedLine (*parse)(Fields)) {
  constexpr size_t most_alternatives = 1000;
  Speller speller(alphabet);
  std::vector<Annotation> annotations;
  std::unordered_map<std::u32string, size_t> places;
  file.for_each([&](Fields fields) {
    const AnalysedLine entry = parse(fields);
    if (entry.analyses.empty())
      throw Error(std::format("{} has no morphs; a line must be `WORD m1 m2, m1 m2 m3`", io::quote(entry.word)));
    const std::u32string cased(std::from_range,
                               speller.spell(entry.word) | std::views::transform(&text::Character::cased));
    const auto [place, is_new] = places.emplace(cased, annotations.size());
    if (is_new) annotations.push_back({.word = speller.fold(entry.word), .cased = cased});
    std::vector<Cuts>& alternatives = annotations[place->second].alternatives;
    for (const Morphs& morphs : entry.analyses) {
      if (const Cuts cuts = cuts_of(speller, entry.word, morphs); !std::ranges::contains(alternatives, cuts))
        alternatives.push_back(cuts);
      if (alternatives.size() > most_alternatives)
        throw Error(std::format("{} passes the limit of {} analyses", io::quote(entry.word), most_alternatives));
    }
  });
  if (annotations.empty()) throw Error(file.name() + " has no words");
  return annotations;
}

}  // namespace

Words read_words(const Records& file, const text::Alphabet& alphabet) {
  constexpr uint64_t most_tokens = 100'000'000'000'000;
  check_separators(file);
  Speller speller(alphabet);
  Words result;
  std::unordered_map<std::u32string, size_t> places;
  uint64_t tokens = 0;
  file.for_each([&](Fields fields) {
    const AnalysedLine entry = parse_word(fields);
    const auto [place, is_new] = places.emplace(speller.fold(entry.word), result.words.size());
    if (is_new)
      result.words.push_back(
          {.word = place->first, .count = 0, .cuts = cuts_of(speller, entry.word, entry.analyses[0])});
    result.words[place->second].count += entry.count;
    result.are_cut |= entry.analyses[0].size() > 1;
    result.are_tagged |= entry.is_tagged;
    tokens += entry.count;
    if (tokens > most_tokens) throw Error("the counts so far pass the limit of 10^14; scale them down");
  });
  return result;
}

std::vector<Annotation> read_annotations(const Records& file, const text::Alphabet& alphabet) {
  return read_entries(file, alphabet, parse_annotation);
}

std::vector<Annotation> read_any_analyses(const Records& file, const text::Alphabet& alphabet) {
  Speller speller(alphabet);
  size_t lines = 0;
  size_t annotated = 0;
  size_t counted = 0;
  file.for_each([&](Fields fields) {
    const AnalysedLine entry = parse_annotation(fields);
    ++lines;
    annotated += !entry.analyses.empty() && speller.fold(joined(entry.analyses[0])) == speller.fold(entry.word) ? 1 : 0;
    counted += is_segmentation(fields) && fields[0].find_first_not_of("0123456789") == std::string_view::npos ? 1 : 0;
  });
  if (annotated * 2 >= lines) return read_annotations(file, alphabet);
  return read_entries(file, alphabet, counted * 2 >= lines ? parse_word : parse_plain);
}

std::string write_segmentation(std::span<const Analysis> words) {
  std::string out;
  for (const Analysis& word : words) {
    out += std::to_string(word.count);
    std::string_view separator = " ";
    for (const auto morph : morphs_of(word.word, word.cuts))
      out.append(std::exchange(separator, " + ")).append(text::encode(morph));
    out += '\n';
  }
  return out;
}

}  // namespace oksa::morphs
