#include "runtime/morphs/parts.h"

#include <algorithm>
#include <cstring>

#include "runtime/utf8.h"

namespace oksa::morphs {
namespace {

const char* end_of(std::string_view text) { return text.data() + text.size(); }

size_t shared_length(text::Spelling first, text::Spelling second) {
  size_t length = 0;
  while (length < std::min(first.size(), second.size()) && first[length].folded == second[length].folded) ++length;
  return length;
}

// Where, after `least`, the form goes on as the lemma's next part does. An inflected part before it moves that a
// little. A changed stem hides it, and then the expected place stands.
size_t align(text::Spelling form, size_t least, size_t expected, text::Spelling part) {
  constexpr size_t farthest = 4;
  size_t best = expected;
  size_t longest = 0;
  for (size_t step = 0; step <= 2 * farthest; ++step) {
    const size_t position = step % 2 == 1 ? expected + ((step + 1) / 2) : expected - (step / 2);
    if (position <= least || position >= form.size()) continue;
    const size_t length = shared_length(form.subspan(position), part);
    if (length <= longest || (length < 2 && step > 0)) continue;
    best = position;
    longest = length;
  }
  return best;
}

}  // namespace

Parts::Parts(const fb::Compounds* compounds, const fb::LemmaRanker* ranker, const text::Alphabet& alphabet,
             Memory& memory)
    : compounds_(compounds), alphabet_(alphabet), memory_(&memory), free_(memory.lemmas.data()) {
  if (ranker != nullptr) ranker_.emplace(*ranker, alphabet);
}

text::Spelling Parts::spell(std::string_view word, WordBuffer& buffer) const {
  return {buffer.data(), alphabet_.normalise(word, buffer.data())};
}

// Empty if the word is its own.
std::string_view Parts::likeliest_lemma(text::Spelling word) {
  std::string_view lemma;
  if (ranker_) ranker_->rank(word, {&lemma, 1}, free_);
  if (lemma.data() == free_) free_ += lemma.size();
  return lemma;
}

// Makes the end of the last part's lemma, from this many bytes into it, a new part.
void Parts::cut_lemma(size_t offset) {
  std::string_view& last = parts_[count_ - 1].lemma;
  if (count_ == most || offset == 0 || offset >= last.size()) return;
  parts_[count_++].lemma = {last.data() + offset, last.size() - offset};
  last.remove_suffix(last.size() - offset);
}

// Only the commonest mark parts a compound. The others, such as Estonian's before a derivational suffix, just go.
void Parts::read_marks(std::string_view form, std::string_view lemma) {
  const std::string_view marks(reinterpret_cast<const char*>(compounds_->marks()->data()), compounds_->marks()->size());
  char* const bare = memory_->bare.data();
  char* end = bare;
  parts_[0].lemma = {bare, lemma.size()};
  for (size_t index = 0; index < lemma.size(); ++index) {
    const auto size = static_cast<size_t>(end - bare);
    const bool is_own = index == 0 || index + 1 == lemma.size() || (size < form.size() && form[size] == lemma[index]);
    if (is_own || std::ranges::count(marks, lemma[index]) == 0) {
      *end++ = lemma[index];
    } else if (lemma[index] == marks[0]) {
      cut_lemma(static_cast<size_t>(end - parts_[count_ - 1].lemma.data()));
    }
  }
  parts_[count_ - 1].lemma = {parts_[count_ - 1].lemma.data(), end};
}

void Parts::guess_marks(std::string_view lemma) {
  const text::Spelling spelling = spell(lemma, memory_->lemma);
  std::array<Compounds::Mark, Compounds::most_marks> marks;
  for (const Compounds::Mark& mark : std::span(marks).first(Compounds(*compounds_).guess(spelling, marks))) {
    const char* const cut = lemma.data() + spelling[mark.position].start;
    if (static_cast<uint8_t>(mark.mark) == compounds_->marks()->Get(0))
      cut_lemma(static_cast<size_t>(cut - parts_[count_ - 1].lemma.data()));
  }
}

// If the form has no room for a part, as an abbreviation has not, the one before it takes the rest of the lemma.
void Parts::cut_form(std::string_view form) {
  const text::Spelling letters = spell(form, memory_->form);
  size_t start = 0;
  size_t length = spell(parts_[0].lemma, memory_->lemma).size();
  for (size_t index = 1; index < count_; ++index) {
    Part& before = parts_[index - 1];
    text::Spelling part = spell(parts_[index].lemma, memory_->lemma);
    if (part.size() > 1 && part[0].folded == U'-') part = part.subspan(1);
    const bool meets_hyphen = start + length < letters.size() && letters[start + length].folded == U'-';
    const size_t next = align(letters, start, start + length + (meets_hyphen ? 1 : 0), part);
    const size_t end = next - (next <= letters.size() && next > start + 1 && letters[next - 1].folded == U'-' ? 1 : 0);
    if (next >= letters.size() || letters[end].start == letters[start].start) {
      before.lemma = {before.lemma.data(), end_of(parts_[count_ - 1].lemma)};
      count_ = index;
      return;
    }
    before.form = {before.form.data(), form.data() + letters[end].start};
    parts_[index].form = {form.data() + letters[next].start, end_of(form)};
    start = next;
    length = part.size();
  }
}

// The hyphens between the parts go to the whole lemma, and leave the parts' own.
void Parts::join_lemma() {
  char* end = memory_->plain.data();
  for (size_t index = 0; index < count_; ++index) {
    std::string_view& lemma = parts_[index].lemma;
    const bool has_hyphen = index > 0 && (*(end - 1) == '-' || lemma.starts_with('-'));
    if (index > 0 && !has_hyphen && end_of(parts_[index - 1].form) != parts_[index].form.data()) *end++ = '-';
    end = std::ranges::copy(lemma, end).out;
    if (index > 0 && lemma.size() > 1 && lemma.starts_with('-')) lemma.remove_prefix(1);
    if (index + 1 < count_ && lemma.size() > 1 && lemma.ends_with('-')) lemma.remove_suffix(1);
  }
  plain_ = {memory_->plain.data(), end};
}

// Only the last part is in its dictionary form. Another may be inflected or end in linking letters, and gets a likely
// lemma that the treebank has. Where the treebank has no marks, nor do its lemmas say how a later part is capitalised,
// so it is as the first.
std::string_view Parts::own_lemma(size_t index) {
  std::string_view piece = parts_[index].lemma;
  size_t position = 0;
  const char32_t initial = utf8::decode(plain_, position);
  if (compounds_->unmarked() && index > 0 && alphabet_.fold(initial) != initial &&
      piece.size() + utf8::longest_character <= longest_word_bytes) {
    position = 0;
    char* const rest = utf8::encode(alphabet_.upper(utf8::decode(piece, position)), free_);
    piece.remove_prefix(position);
    piece = {free_, std::ranges::copy(piece, rest).out};
    free_ += piece.size();
  }
  return index + 1 == count_ || !ranker_ ? piece : known_lemma(piece);
}

// A marked treebank's parts are mostly lemmas already, and then stand.
std::string_view Parts::known_lemma(std::string_view piece) {
  const text::Spelling spelling = spell(piece, memory_->form);
  const uint32_t wanted =
      LemmaRanker::small_lemma | (spelling[0].kind == text::Kind::upper ? LemmaRanker::capital_lemma : 0);
  if (!compounds_->unmarked() && (ranker_->facts(spelling) & wanted) != 0) return piece;
  std::array<std::string_view, candidates> lemmas;
  for (const std::string_view lemma : std::span(lemmas).first(ranker_->rank(spelling, lemmas, free_))) {
    if (lemma.size() > longest_word_bytes || (ranker_->facts(spell(lemma, memory_->lemma)) & wanted) == 0) continue;
    free_ += lemma.size();
    return {static_cast<const char*>(std::memmove(free_ - lemma.size(), lemma.data(), lemma.size())), lemma.size()};
  }
  return piece;
}

std::span<const Parts::Part> Parts::find(std::string_view form, std::string_view lemma) {
  const bool is_alone = lemma.empty();
  if (is_alone && form.size() <= longest_word_bytes) lemma = likeliest_lemma(spell(form, memory_->form));
  plain_ = lemma.empty() ? form : lemma;
  parts_[0] = {.form = form, .lemma = plain_};
  if (compounds_ == nullptr || form.empty() || std::max(form.size(), plain_.size()) > longest_word_bytes)
    return {parts_.data(), 1};
  if (is_alone || compounds_->unmarked()) {
    guess_marks(plain_);
  } else {
    read_marks(form, plain_);
  }
  cut_form(form);
  join_lemma();
  for (size_t index = 0; index < count_; ++index) parts_[index].lemma = own_lemma(index);
  return {parts_.data(), count_};
}

}  // namespace oksa::morphs
