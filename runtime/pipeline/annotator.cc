#include "runtime/pipeline/annotator.h"

#include <algorithm>

#include "runtime/model/file.h"
#include "runtime/pipeline/given.h"
#include "runtime/text/lexicon.h"

namespace oksa::pipeline {
namespace {

template <class Part>
std::optional<Part> make_if(bool is_needed, const auto* table, auto&&... arguments) {
  if (!is_needed || table == nullptr) return std::nullopt;
  return Part(*table, arguments...);
}

std::optional<syntax::Labeller> make_labeller(const Setup& setup, network::Weights weights) {
  if (!setup.wants(OKSA_STAGE_TREE)) return std::nullopt;
  const fb::Network& network = *setup.model->network();
  const bool has_transitions = has_extra_parsers && network.transitions() != nullptr;
  return syntax::Labeller(
      has_transitions ? syntax::LabelTables::of(*network.transitions()) : syntax::LabelTables::of(*network.graph()),
      weights);
}

uint16_t constraint_of(const oksa_given_word& word) {
  if (has_fixed_head(word)) return static_cast<uint16_t>(fixed_head(word));
  return word.deprel.size > 0 ? syntax::any_but_root : syntax::any_head;
}

// The parser is too sure of its best arcs, above all long ones, and too unsure of its worst. The constants were chosen
// on the development sets.
void temper_confidences(std::span<syntax::Attachment> words) {
  constexpr float share_of_mean = 0.2F;
  constexpr float doubt_a_word = 0.01F;
  constexpr size_t farthest = 8;
  float sum = 0;
  for (const syntax::Attachment& word : words) sum += word.confidence;
  const float mean = sum / static_cast<float>(words.size());
  for (size_t id = 1; id <= words.size(); ++id) {
    syntax::Attachment& word = words[id - 1];
    const size_t distance = word.head == 0 ? 1 : std::max<size_t>(id, word.head) - std::min<size_t>(id, word.head);
    word.confidence += share_of_mean * (mean - word.confidence);
    word.confidence *= 1 - (doubt_a_word * static_cast<float>(std::min(distance, farthest)));
  }
}

}  // namespace

// Lemmas look their exceptions up by UPOS, so they need the tagger even if tags are not asked for.
Annotator::Annotator(const Setup& setup, const Describer& describer, const Batch& batch, Arena& arena)
    : setup_(&setup),
      describer_(&describer),
      batch_(&batch),
      network_(setup.model->network()),
      weights_(model::weights_of(*setup.model)),
      state_size_(network::Encoder::state_size(*network_)),
      encoder_(*network_, weights_, setup.rows_at_once, arena),
      word_hidden_(network_->word_hidden() != nullptr ? network::matrix_of(*network_->word_hidden(), weights_)
                                                      : simd::Matrix{}),
      tagger_(make_if<network::Tagger>(setup.wants(OKSA_STAGE_TAGS | OKSA_STAGE_LEMMAS), network_->tags(), weights_)),
      lemmatizer_(make_if<lemmas::Lemmatizer>(setup.wants(OKSA_STAGE_LEMMAS), network_->lemmas(),
                                              setup.model->compounds(), setup.rules.alphabet, weights_, arena)),
      labeller_(make_labeller(setup, weights_)),
      graph_parser_(make_if<syntax::GraphParser>(labeller_.has_value(), network_->graph(), weights_,
                                                 setup.rules.word_limit, arena)),
      transition_parser_(has_extra_parsers
                             ? make_if<syntax::TransitionParser>(labeller_.has_value(), network_->transitions(),
                                                                 weights_, setup.rules.word_limit, arena)
                             : std::nullopt),
      multiplier_(*setup.kernels, buffer_floats(), arena),
      sequences_(arena.take<network::Sequence>(batch.most_windows())),
      states_(arena.take<uint8_t>(setup.batch_slots * state_size_)),
      scratch_(arena.take<std::byte>(scratch_size())),
      attachments_(arena.take<syntax::Attachment>(setup.rules.word_limit)),
      lemma_bytes_(size_t{model::window_bytes_a_word} * setup.rules.word_limit),
      lemmas_(arena.take<char>(lemma_bytes_ + lemmas::longest_lemma)) {}

size_t Annotator::buffer_floats() const {
  return std::max({setup_->rows_at_once * network::gate_count * state_size_ / 2, word_hidden_.outputs,
                   tagger_ ? tagger_->scorer().outputs : 0, lemmatizer_ ? lemmatizer_->widest_layer() : 0,
                   labeller_ ? labeller_->widest_layer() : 0, graph_parser_ ? graph_parser_->widest_layer() : 0,
                   has_extra_parsers && transition_parser_ ? transition_parser_->widest_layer() : 0});
}

size_t Annotator::scratch_size() const {
  const size_t words = setup_->rules.word_limit;
  return std::max<size_t>({setup_->batch_slots * state_size_, words * word_hidden_.outputs,
                           labeller_ ? std::max(syntax::arc_table_size(words), labeller_->scratch_size(words)) : 0});
}

void Annotator::encode() {
  const auto windows = batch_->windows();
  std::ranges::transform(windows, sequences_, &Window::slots);
  encoder_.encode(multiplier_, {sequences_, windows.size()}, batch_->vectors(), states_,
                  reinterpret_cast<uint8_t*>(scratch_));
}

void Annotator::annotate(const Window& window, std::span<oksa_word> words) {
  if (tagger_ || lemmatizer_) {
    const auto row = [&](size_t index) {
      const size_t slot = window.slots.first + 1 + index;
      return simd::Row{.first = batch_->vectors() + (slot * describer_->width()),
                       .second = states_ + (slot * state_size_)};
    };
    multiplier_.activate(word_hidden_, words.size(), row, reinterpret_cast<uint8_t*>(scratch_));
  }
  tag(words);
  lemmatise(words);
  attach(window, words);
  for (oksa_word& word : words) {
    if (setup_->confidence) word.unseen = describer_->is_unseen(describer_->spell(view(word.form)));
    if (setup_->wants(OKSA_STAGE_TAGS)) continue;
    word.upos = window.passage.words != nullptr ? window.passage.words[word.id - 1].upos : oksa_string{};
  }
}

void Annotator::tag(std::span<oksa_word> words) {
  if (!tagger_) return;
  const auto hidden = network::rows_at(reinterpret_cast<const uint8_t*>(scratch_), word_hidden_.outputs);
  multiplier_.run(tagger_->scorer(), words.size(), hidden, [&](size_t index, const float* scores) {
    oksa_word& word = words[index];
    network::Tags tags{.upos = view(word.upos), .xpos = view(word.xpos), .feats = view(word.feats)};
    tagger_->choose(scores, setup_->confidence, tags);
    word.upos = string_of(tags.upos);
    if (!setup_->wants(OKSA_STAGE_TAGS)) return;
    word.xpos = string_of(tags.xpos);
    word.feats = string_of(tags.feats);
    word.upos_confidence = tags.confidence;
  });
}

void Annotator::lemmatise(std::span<oksa_word> words) {
  if (!lemmatizer_) return;
  const auto* hidden = reinterpret_cast<const uint8_t*>(scratch_);
  const text::Lexicon* const lexicon = setup_->rules.lexicon;
  char* free = lemmas_;
  for (size_t index = 0; index < words.size(); ++index, hidden += word_hidden_.outputs) {
    oksa_word& word = words[index];
    if (word.lemma.size > 0) continue;
    const text::Spelling spelling = describer_->spell(view(word.form));
    std::string_view lemma = lexicon != nullptr ? lexicon->lemma(spelling) : std::string_view();
    if (lemma.empty() && free <= lemmas_ + lemma_bytes_) {
      lemma = lemmatizer_->lemma(multiplier_, spelling, view(word.upos), hidden, free);
      if (lemma.data() == free) free += lemma.size();
    }
    word.lemma = lemma.empty() ? word.form : string_of(lemma);
  }
}

void Annotator::parse(const uint8_t* states, std::span<syntax::Attachment> words) {
  if (!labeller_) return;
  if (graph_parser_) graph_parser_->parse(multiplier_, states, words, setup_->confidence, scratch_);
  if (has_extra_parsers && transition_parser_)
    transition_parser_->parse(multiplier_, *labeller_, states, words, setup_->confidence, scratch_);
  labeller_->label(multiplier_, states, words, scratch_);
}

// Each later window of a long sentence hangs from the first one's root. If its heads are given, they all are.
void Annotator::attach(const Window& window, std::span<oksa_word> words) {
  if (!labeller_) return;
  const oksa_given_word* const given =
      window.passage.words != nullptr ? window.passage.words + window.words_before : nullptr;
  const auto before = static_cast<uint32_t>(window.words_before);
  const bool is_whole = before == 0 && !window.continues;
  for (size_t index = 0; index < words.size(); ++index) {
    attachments_[index] = {.head = given != nullptr && is_whole ? constraint_of(given[index]) : syntax::any_head};
  }
  parse(states_ + (window.slots.first * state_size_), {attachments_, words.size()});
  if (before == 0) root_id_ = 0;
  if (setup_->confidence) temper_confidences({attachments_, words.size()});
  for (size_t index = 0; index < words.size(); ++index) {
    oksa_word& word = words[index];
    const syntax::Attachment& found = attachments_[index];
    const bool is_fixed = given != nullptr && has_fixed_head(given[index]);
    const uint32_t head = found.head == 0 ? root_id_ : before + found.head;
    if (!is_fixed) word.head = head;
    if (head == 0) root_id_ = word.id;
    word.head_confidence = is_fixed && setup_->confidence ? 1 : found.confidence;
    if (word.deprel.size > 0) continue;
    const bool is_labelled = found.head != 0 && word.head == head;
    const std::string_view unlabelled = word.head == 0 ? labeller_->root_deprel() : labeller_->join_deprel();
    word.deprel = string_of(is_labelled ? labeller_->deprel(found.deprel) : unlabelled);
  }
}

}  // namespace oksa::pipeline
