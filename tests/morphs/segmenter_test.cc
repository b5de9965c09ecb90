#include <doctest/doctest.h>

#include <cmath>
#include <map>

#include "compiler/model/tables.h"
#include "compiler/morphs/cutter.h"
#include "compiler/morphs/default_segmenter.h"
#include "compiler/morphs/lexicon.h"
#include "compiler/morphs/trie_builder.h"
#include "compiler/random.h"
#include "compiler/text/unicode.h"
#include "runtime/model/file.h"
#include "runtime/morphs/boundaries.h"
#include "tests/morphs/language.h"

namespace oksa::morphs::test {
namespace {

std::u32string random_word(Random& random, std::u32string_view letters, size_t longest) {
  std::u32string word;
  for (size_t size = 1 + random.below(longest); size > 0; --size) word += letters[random.below(letters.size())];
  return word;
}

std::map<std::u32string, double> count_morphs(std::span<const Analysis> analyses) {
  std::map<std::u32string, double> counts;
  for (const Analysis& word : analyses)
    for (const auto morph : morphs_of(word.word, word.cuts))
      counts[std::u32string(morph)] += static_cast<double>(word.count);
  return counts;
}

// Morfessor's cost, straight from its definition.
double description_length(std::span<const Analysis> analyses) {
  const auto choose = [](double n, double k) {
    return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1);
  };
  const auto code = [&](const auto& counts, double endings, double& tokens) {
    for (const auto& [item, count] : counts) tokens += count;
    double length = -endings * std::log(endings / (tokens + endings));
    for (const auto& [item, count] : counts) length -= count * std::log(count / (tokens + endings));
    return length;
  };
  const auto morphs = count_morphs(analyses);
  std::map<char32_t, double> letters;
  for (const auto& [morph, count] : morphs)
    for (const char32_t letter : morph) ++letters[letter];
  const auto types = static_cast<double>(morphs.size());
  double word_tokens = 0;
  for (const Analysis& word : analyses) word_tokens += static_cast<double>(word.count);
  double morph_tokens = 0;
  double letter_tokens = 0;
  const double codes = code(morphs, word_tokens, morph_tokens) + code(letters, types, letter_tokens);
  return codes - std::lgamma(types + 1) + choose(morph_tokens - 1, types - 1) +
         choose(letter_tokens + types - 1, static_cast<double>(letters.size()));
}

Model trained(const SegmenterOptions& options) { return model_of(train_segmenter(training_words(), options).table); }

}  // namespace

TEST_CASE("a trie finds its entries and nothing else") {
  Random random(1);
  std::map<std::u32string, uint8_t> values;
  while (values.size() < 2000)
    values[random_word(random, U"abcdä语😀", 6)] = static_cast<uint8_t>(1 + random.below(255));
  std::vector<TrieEntry> entries;
  entries.reserve(values.size());
  for (const auto& [spelling, value] : values) entries.push_back({spelling, value});
  const Packed<fb::Trie> table(*make_trie(entries).table);
  REQUIRE(Trie::valid(*table));
  const Trie trie(*table);
  for (int round = 0; round < 5000; ++round) {
    const std::u32string word = random_word(random, U"abcdä语😀x", 6);
    std::vector<uint16_t> labels;
    for (const char32_t letter : word) labels.push_back(trie.label(letter));
    int found = 0;
    trie.walk(labels.data(), 0, labels.size(),
              [&](size_t end, uint32_t node) { found = end == word.size() ? trie.value(node) : 0; });
    REQUIRE(found == (values.contains(word) ? values[word] : 0));
  }
}

TEST_CASE("Baseline reports Morfessor's cost for its cuts, and lowers it") {
  const Baseline baseline = train_baseline(training_words(), {});
  CHECK(baseline.cost == doctest::Approx(description_length(baseline.analyses)).epsilon(1e-6));
  CHECK(baseline.cost < description_length(training_words()));
}

TEST_CASE("the lexicon's search finds the analysis that brute force does") {
  Random random(2);
  std::vector<Analysis> analyses{{U"a"}, {U"b"}, {U"c"}};
  while (analyses.size() < 60) analyses.push_back({random_word(random, U"abc", 4), 1 + random.below(50)});
  const auto counts = count_morphs(analyses);
  double events = 0;
  for (const Analysis& word : analyses) events += 2 * static_cast<double>(word.count);
  const auto cost = [&](std::u32string_view word, Cuts cuts) {
    double sum = 0;
    for (const auto morph : morphs_of(word, cuts))
      sum += counts.contains(std::u32string(morph)) ? std::log(events / counts.at(std::u32string(morph))) : 1e6;
    return sum;
  };
  const Packed<fb::Segmenter> table(
      *train_segmenter(analyses, {.method = Method::baseline, .already_cut = true}).table);
  for (int round = 0; round < 100; ++round) {
    const std::u32string word = random_word(random, U"abc", 9);
    double least = INFINITY;
    for (Cuts cuts = 0; cuts < Cuts{1} << word.size(); cuts += 2) least = std::min(least, cost(word, cuts));
    CHECK(cost(word, Segmenter(*table).cut(characters_of(word))) < least + 0.02);
  }
}

TEST_CASE("the boundary model's search finds the best of all analyses, which n-best lists in order") {
  const auto annotations = annotate(std::span(words()).first(100));
  const Model model = trained({.annotations = annotations});
  const fb::Model* const root = &model::root(model.handle());
  const Boundaries boundaries(*root->segmenter()->boundaries());
  Cutter cutter({&root, 1}, 1);
  Random random(3);
  for (int round = 0; round < 30; ++round) {
    const std::u32string word = random_word(random, U"kasiel", 7);
    std::map<std::pair<size_t, size_t>, int> scores;
    boundaries.score_morphs(BoundaryFeatures(characters_of(word)),
                            [&](size_t start, size_t end, int score) { scores[{start, end}] = score; });
    const auto cost = [&](Cuts cuts) {
      double sum = 0;
      for (const auto morph : morphs_of(word, cuts))
        sum -= scores[{morph.data() - word.data(), morph.data() + morph.size() - word.data()}];
      return sum / Boundaries::units_per_nat;
    };
    std::vector<double> costs;
    for (Cuts cuts = 0; cuts < Cuts{1} << word.size(); cuts += 2) costs.push_back(cost(cuts));
    std::ranges::sort(costs);
    CHECK(cost(boundaries.cut(characters_of(word))) == costs[0]);
    const auto ranked = cutter.n_best(text::encode(word), 5);
    REQUIRE(ranked.size() == std::min<size_t>(costs.size(), 5));
    for (size_t rank = 0; rank < ranked.size(); ++rank) CHECK(ranked[rank].cost == doctest::Approx(costs[rank]));
  }
}

TEST_CASE("every method finds the morphs of unseen words") {
  for (const Method method : {Method::boundaries, Method::baseline, Method::flatcat})
    CHECK(boundary_f(*train_segmenter(training_words(), {.method = method}).table, unseen_words()) > 0.75);
  const auto annotations = annotate(std::span(words()).first(150));
  CHECK(boundary_f(*train_segmenter(training_words(), {.annotations = annotations}).table, unseen_words()) > 0.97);
}

TEST_CASE("annotations teach Baseline to cut where it would not") {
  std::vector<Analysis> odd = words();
  for (Analysis& word : odd) word.cuts |= word.word.contains(U"sten") ? Cuts{4} << word.word.find(U"sten") : 0;
  const auto annotations = annotate(std::span(odd).first(300));
  const std::string word = stems()[7] + "stenni";
  CHECK(!segment(trained({.method = Method::baseline}), word).contains("st+en"));
  CHECK(segment(trained({.method = Method::baseline, .annotations = annotations}), word).contains("st+en"));
}

TEST_CASE("FlatCat tells stems from suffixes, and leaves no non-morph") {
  const Model model = trained({.method = Method::flatcat});
  const fb::Model* const root = &model::root(model.handle());
  Cutter cutter({&root, 1}, 1);
  const std::string word = stems()[3] + "lle";
  cutter.cut(word);
  CHECK(cutter.tags(word) == std::vector<std::string_view>{"/STM", "/SUF"});
  CHECK(segment(model, "zqzwqlle") == "zqzwq+lle");
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    const std::string noise = text::encode(random_word(random, U"kasiel-z.", 70));
    const size_t morphs = cutter.cut(noise).size();
    const auto tags = cutter.tags(noise);
    REQUIRE(tags.size() == morphs);
    REQUIRE(!std::ranges::contains(tags, "/ZZZ"));
  }
}

TEST_CASE("annotated words come out as given, whatever the method") {
  const auto annotations = read_annotations(
      records("kapossi k a pos si\nKapossi Ka possi\nKapossi. Kapossi .\n1234 12 34\ne-mail e-mail\n"), alphabet());
  for (const Method method : {Method::boundaries, Method::baseline, Method::flatcat}) {
    const Model model = trained({.method = method, .annotations = annotations});
    CHECK(segment(model, "kapossi") == "k+a+pos+si");
    CHECK(segment(model, "Kapossi") == "Ka+possi");
    CHECK(segment(model, "Kapossi.") == "Kapossi+.");
    CHECK(segment(model, "(kapossi)") == "(k+a+pos+si)");
    CHECK(segment(model, "1234") == "12+34");
    CHECK(segment(model, "e-mail") == "e-mail");
  }
}

TEST_CASE("numbers and punctuation are not chopped, and forced characters stand alone") {
  std::vector<WordCount> list;
  for (const Analysis& word : training_words()) list.push_back({word.word, word.count});
  const Model model = model_of(train_default_segmenter(list, 1, 30'000));
  for (const char* whole : {"1984", "3,14", "12.5.2020", "2010-2012", "...", "?!", "a", ""})
    CHECK(segment(model, whole) == whole);
  const std::string& stem = stems()[5];
  CHECK(segment(model, '"' + stem + "lle\",") == '"' + stem + "+lle\",");
  CHECK(segment(model, stem + '-' + stem) == stem + "+-+" + stem);
  CHECK(segment(model, "1984lle") == "1984+lle");
  std::string long_word;
  while (long_word.size() < 3000) long_word += stem;
  std::string cut = segment(model, long_word);
  CHECK(std::erase(cut, '+') > 5);
  CHECK(cut == long_word);
}

TEST_CASE("a lexicon keeps to its bytes") {
  const auto table = compile_lexicon(training_words(), U"-", 4000);
  flatbuffers::FlatBufferBuilder builder;
  builder.Finish(fb::Segmenter::Pack(builder, table.get()));
  CHECK(builder.GetSize() <= 4000);
  CHECK(builder.GetSize() > 3000);
}

TEST_CASE("the corpus weight and its tuning set the size of morphs") {
  const auto lexicon = [](const SegmenterOptions& options) {
    return static_cast<double>(count_morphs(train_segmenter(training_words(), options).baseline.analyses).size());
  };
  CHECK(lexicon({.method = Method::baseline, .corpus_weight = 0.05}) < lexicon({.method = Method::baseline}));
  CHECK(lexicon({.method = Method::baseline, .counts = Counts::tokens}) > lexicon({.method = Method::baseline}));
  CHECK(lexicon({.method = Method::baseline, .lexicon_size = 600}) == doctest::Approx(600).epsilon(0.2));
  const auto cut = train_segmenter(training_words(), {.method = Method::baseline, .morph_length = 6}).baseline.analyses;
  double letters = 0;
  for (const Analysis& word : cut) letters += static_cast<double>(word.word.size());
  CHECK(letters / static_cast<double>(cut.size()) / (mean_cuts(cut) + 1) == doctest::Approx(6).epsilon(0.15));
}

TEST_CASE("a dev set tunes the boundary model towards its own habits") {
  auto whole = unseen_words();
  for (Annotation& word : whole) word.alternatives[0] = std::bit_floor(word.alternatives[0]);
  CHECK(boundary_f(*train_segmenter(training_words(), {.dev = whole}).table, whole) >
        boundary_f(*train_segmenter(training_words(), {}).table, whole));
}

TEST_CASE("a seed fixes the model") {
  const auto bytes = [](uint64_t seed) {
    const Model model = trained({.seed = seed});
    return std::vector(model.bytes().begin(), model.bytes().end());
  };
  CHECK(bytes(1) == bytes(1));
  CHECK(bytes(1) != bytes(2));
}

TEST_CASE("segmenters vote on each boundary") {
  std::vector<Model> models;
  std::vector<const fb::Model*> roots;
  for (const char* line : {"abcde a b cde", "abcde ab c de", "abcde ab cde"}) {
    const auto annotations = read_annotations(records(line), alphabet());
    roots.push_back(
        &model::root(models.emplace_back(model_of(train_segmenter({}, {.annotations = annotations}).table)).handle()));
  }
  CHECK(Cutter(roots, 1).cut("abcde").size() == 4);
  Cutter majority(roots, 2);
  CHECK(std::ranges::equal(majority.cut("abcde"), std::array<std::string_view, 2>{"ab", "cde"}));
}

}  // namespace oksa::morphs::test
