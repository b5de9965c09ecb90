// A model with its options, which any number of threads may parse with at once.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bindings/native/document.h"
#include "oksa.hpp"

namespace oksa::binding {

// Faults in what the user gave are std::invalid_argument or oksa::Failure.
class Engine {
 public:
  // `options.lexicon` is not read. An empty `lexicon` is none.
  Engine(Model model, oksa_options options, std::string_view lexicon);

  // Analyses the documents together, since short ones are faster that way. `poll` is called a few times a second, and
  // may throw to stop the work.
  void analyse(std::span<Document* const> documents, const std::function<void()>& poll = [] {});

  // Model::lemmas, with messages that say what to change.
  [[nodiscard]] std::vector<std::string> lemmas(std::string_view word, int most) const;

  [[nodiscard]] const Model& model() const { return model_; }

 private:
  Parser borrow();
  void give_back(Parser parser);

  Model model_;
  std::optional<Lexicon> lexicon_;
  std::string kernels_;
  oksa_options options_;
  std::mutex mutex_;
  std::vector<Parser> idle_;
};

}  // namespace oksa::binding
