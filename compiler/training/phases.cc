#include "compiler/training/phases.h"

#include <algorithm>
#include <cmath>
#include <format>

#include "compiler/network/pass.h"
#include "compiler/network/schedule.h"

namespace oksa::training {
namespace {

using network::Parameters;
using network::Schedule;

constexpr size_t checkpoints = 8;

struct Plan {
  Schedule raw, silver, gold;
};

size_t words_for(std::optional<double> epochs, size_t words, double default_words) {
  return static_cast<size_t>(epochs ? *epochs * static_cast<double>(words) : default_words);
}

// The treebank is repeated until it is about an eighth of the words, so that the teacher's errors do not settle in.
std::vector<network::Example> silver_with_gold(const Lessons& lessons) {
  std::vector<network::Example> examples = lessons.silver;
  const size_t silver = network::count_words(lessons.silver);
  const size_t gold = network::count_words(lessons.train);
  for (size_t added = 0; 8 * added < silver; added += gold) examples.append_range(lessons.train);
  return examples;
}

// A larger treebank gets more steps but fewer passes: 48 over 37,000 words, and 18 over ten times as many.
Plan make_plan(const Lessons& lessons, const Options& options) {
  const size_t gold = network::count_words(lessons.train);
  const size_t raw = network::count_words(lessons.raw);
  const size_t silver = network::count_words(lessons.silver);
  constexpr double most_epochs = 150;
  constexpr size_t large_treebank_words = 200'000;
  const double gold_words =
      std::min(5500 * std::pow(static_cast<double>(gold), 0.55), most_epochs * static_cast<double>(gold));
  const size_t batch = lessons.train.size() < 1200 ? 16 : 32;
  return {
      .raw = {.words = words_for(options.raw_epochs, raw, std::min(8e6, 20.0 * static_cast<double>(raw))),
              .rate = 6e-3F,
              .batch_sentences = 64,
              .threads = options.threads},
      .silver = {.words = words_for(options.silver_epochs, silver, std::min(7e6, 30.0 * static_cast<double>(silver))),
                 .rate = 8e-3F,
                 .noise = options.size == Size::nano ? 0.3F : 0.6F,
                 .batch_sentences = 64,
                 .threads = options.threads},
      .gold = {.words = words_for(options.epochs, gold, silver > 0 ? gold_words / 8 : gold_words),
               .rate = silver > 0 ? 5e-4F : 4e-3F,
               .noise = gold > large_treebank_words ? 0.65F : 1,
               .batch_sentences = batch,
               .threads = options.threads}};
}

std::string describe(const network::Observations& seen) {
  std::string text;
  const auto add = [&](std::string_view name, const network::Observations::Tally& tally) {
    if (tally.total > 0) text += std::format("  {} {:.2f}", name, tally.percent());
  };
  add("UPOS", seen.upos);
  add("lemma scripts", seen.scripts);
  add("UAS", seen.heads);
  add("LAS with subtypes", seen.labelled_heads);
  return text;
}

class Phases {
 public:
  Phases(const Lessons& lessons, const Options& options, const Listener& listener)
      : lessons_(lessons), listener_(listener), plan_(make_plan(lessons, options)), random_(options.seed) {}

  Parameters train(const network::Shape& shape) {
    Parameters parameters(shape, random_);
    if (plan_.raw.words > 0) parameters.copy_encoder(pretrain(shape));
    run("learning from parsed text", plan_.silver, silver_with_gold(lessons_), parameters);
    return learn_treebank(std::move(parameters));
  }

 private:
  void run(std::string_view name, const Schedule& schedule, std::span<const network::Example> examples,
           Parameters& parameters, const std::function<void(size_t, double)>& at_checkpoint = {}) {
    const auto all_words = static_cast<double>(plan_.raw.words + plan_.silver.words + plan_.gold.words);
    size_t passed = 0;
    size_t steps = 0;
    double losses = 0;
    network::run(schedule, examples, lessons_.inventory, parameters, random_, [&](size_t words, double loss) {
      listener_.progress(name, static_cast<double>(words_before_ + words) / all_words);
      losses += loss;
      ++steps;
      if (words * checkpoints / schedule.words == passed) return;
      passed = words * checkpoints / schedule.words;
      if (at_checkpoint) at_checkpoint(passed, losses / static_cast<double>(steps));
      losses = 0;
      steps = 0;
    });
    words_before_ += schedule.words;
  }

  Parameters pretrain(network::Shape shape) {
    shape.tag_outputs = shape.lemma_outputs = shape.deprels = 0;
    shape.guess_outputs = network::guess_kinds * guess_classes;
    Parameters parameters(shape, random_);
    run("learning from raw text", plan_.raw, lessons_.raw, parameters, [&](size_t checkpoint, double loss) {
      listener_.note(std::format("raw text {}/{}: loss {:.3f}", checkpoint, checkpoints, loss));
    });
    return parameters;
  }

  // On a small dev set an early checkpoint may lead by luck, so it must lead by more than the noise.
  Parameters learn_treebank(Parameters parameters) {
    Parameters best = parameters;
    double highest = 0;
    run("learning the treebank", plan_.gold, lessons_.train, parameters, [&](size_t checkpoint, double loss) {
      const network::Observations seen = network::observe(parameters, lessons_.inventory, lessons_.dev);
      listener_.note(std::format("treebank {}/{}: loss {:.3f}{}{}", checkpoint, checkpoints, loss,
                                 lessons_.dev.empty() ? "" : ", dev:", describe(seen)));
      const double score = seen.labelled_heads.percent() + ((seen.upos.percent() + seen.scripts.percent()) / 2);
      const double noise = 30 / std::sqrt(static_cast<double>(network::count_words(lessons_.dev) + 1));
      if (score + noise < highest) return;
      highest = std::max(highest, score);
      best.values = parameters.values;
      best.embeddings = parameters.embeddings;
    });
    return best;
  }

  const Lessons& lessons_;
  const Listener& listener_;
  Plan plan_;
  Random random_;
  size_t words_before_ = 0;
};

}  // namespace

Parameters train_network(const Lessons& lessons, const network::Shape& shape, const Options& options,
                         const Listener& listener) {
  return Phases(lessons, options, listener).train(shape);
}

}  // namespace oksa::training
