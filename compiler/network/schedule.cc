#include "compiler/network/schedule.h"

#include <algorithm>
#include <ranges>

#include "compiler/network/learner.h"

namespace oksa::network {
namespace {

constexpr float upper_share = 0.06F;
constexpr float lower_share = 0.08F;
constexpr float unpunctuated_share = 0.08F;
constexpr float given_upos_share = 0.05F;
constexpr float warm_up_share = 0.05F;

Shown vary(const Example& example, const Inventory& inventory, Random& random) {
  Shown shown{.words = example, .shows_upos = random.chance(given_upos_share)};
  const float draw = random.uniform();
  if (draw < upper_share + lower_share) shown.lettering = draw < upper_share ? Lettering::upper : Lettering::lower;
  const bool may_lose_end = example.size() > 1 && inventory.forms[example.back().form].is_punctuation;
  if (may_lose_end && random.chance(unpunctuated_share) &&
      !std::ranges::contains(example, example.size(), &Word::head)) {
    shown.words = shown.words.first(example.size() - 1);
  }
  return shown;
}

// Lengths are blurred before sorting, so that a batch is not the same every epoch.
std::vector<std::vector<Shown>> make_batches(std::span<const Example> examples, const Inventory& inventory,
                                             size_t batch_sentences, Random& random) {
  std::vector<std::pair<float, Shown>> sentences;
  for (const Example& example : examples) {
    const float length = static_cast<float>(example.size()) * (1 + random.uniform());
    sentences.emplace_back(length, vary(example, inventory, random));
  }
  std::ranges::stable_sort(sentences, {}, [](const auto& sentence) { return sentence.first; });
  std::vector<std::vector<Shown>> batches((sentences.size() + batch_sentences - 1) / batch_sentences);
  for (size_t index = 0; index < sentences.size(); ++index) {
    batches[index * batches.size() / sentences.size()].push_back(sentences[index].second);
  }
  for (auto& batch : batches)
    std::ranges::stable_sort(batch, std::greater(), [](const Shown& shown) { return shown.words.size(); });
  random.shuffle(batches);
  return batches;
}

}  // namespace

void run(const Schedule& schedule, std::span<const Example> examples, const Inventory& inventory,
         Parameters& parameters, Random& random, const std::function<void(size_t, double)>& after_step) {
  Learner learner(parameters, inventory, schedule.threads);
  size_t words = 0;
  while (words < schedule.words && !examples.empty()) {
    for (const auto& batch : make_batches(examples, inventory, schedule.batch_sentences, random)) {
      const float done = static_cast<float>(words + 1) / static_cast<float>(schedule.words);
      const float rate = schedule.rate * std::min(done / warm_up_share, (1 - done) / (1 - warm_up_share));
      const double loss = learner.step(batch, rate, schedule.noise, random.next());
      for (const Shown& shown : batch) words += shown.words.size();
      after_step(std::min(words, schedule.words), loss);
      if (words >= schedule.words) break;
    }
  }
}

size_t count_words(std::span<const Example> examples) {
  return std::ranges::fold_left(examples | std::views::transform(&Example::size), size_t{0}, std::plus());
}

}  // namespace oksa::network
