#include "bindings/native/engine.h"

#include <stdexcept>
#include <utility>

namespace oksa::binding {
namespace {

constexpr size_t sentences_between_polls = 4096;

Lexicon read_lexicon(const Model& model, std::string_view text) {
  try {
    return {model, text};
  } catch (const Failure& failure) {
    throw std::invalid_argument("line " + std::to_string(failure.position) + ": " + failure.what());
  }
}

}  // namespace

Engine::Engine(Model model, oksa_options options, std::string_view lexicon)
    : model_(std::move(model)), kernels_(options.kernels != nullptr ? options.kernels : ""), options_(options) {
  if (!lexicon.empty()) lexicon_.emplace(read_lexicon(model_, lexicon));
  options_.lexicon = lexicon_ ? lexicon_->handle() : nullptr;
  options_.kernels = kernels_.empty() ? nullptr : kernels_.c_str();
  give_back(borrow());  // Bad options fail here, and not at the first text.
}

void Engine::analyse(std::span<Document* const> documents, const std::function<void()>& poll) {
  Parser parser = borrow();
  std::vector<oksa_passage> passages;
  std::vector<Document*> owners;
  for (Document* const document : documents) {
    document->split(parser, passages);
    owners.resize(passages.size(), document);
  }
  size_t done = 0;
  try {
    for (const oksa_sentence& window : parser.parse(passages)) {
      owners[done]->keep(window);
      if (!window.continues && ++done % sentences_between_polls == 0) poll();
    }
  } catch (const Failure& failure) {
    if (passages[done].words == nullptr) throw;
    throw std::invalid_argument("sentence " + std::to_string(passages[done].number) + ", word " +
                                std::to_string(failure.position) + ": " + failure.what());
  }
  give_back(std::move(parser));
}

std::vector<std::string> Engine::lemmas(std::string_view word, int most) const {
  if (most < 1 || most > OKSA_MOST_LEMMAS) {
    throw std::invalid_argument("most must be from 1 to " + std::to_string(OKSA_MOST_LEMMAS));
  }
  try {
    return model_.lemmas(word, most);
  } catch (const Failure& failure) {
    if (failure.status != OKSA_ERROR_STAGE) throw;
    throw std::invalid_argument("the model has no table for the lemmas of lone words; use a base model with lemmas");
  }
}

Parser Engine::borrow() {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    Parser parser = std::move(idle_.back());
    idle_.pop_back();
    return parser;
  }
  return Parser(model_, options_);
}

void Engine::give_back(Parser parser) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(parser));
}

}  // namespace oksa::binding
