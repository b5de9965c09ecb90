#include "compiler/training/train.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "compiler/commonest.h"
#include "compiler/corpus/analysis.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/eval/score.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"
#include "compiler/lemmas/exceptions.h"
#include "compiler/model/writer.h"
#include "compiler/morphs/compounds.h"
#include "compiler/morphs/default_segmenter.h"
#include "compiler/morphs/lemma_ranker.h"
#include "compiler/network/pass.h"
#include "compiler/network/quantiser.h"
#include "compiler/syntax/lifting.h"
#include "compiler/text/train.h"
#include "compiler/training/budget.h"
#include "compiler/training/phases.h"
#include "compiler/training/tagset.h"
#include "compiler/training/tuning.h"
#include "compiler/training/vocabulary.h"
#include "compiler/training/word_clusters.h"
#include "runtime/model/file.h"
#include "runtime/network/features.h"
#include "runtime/syntax/tree_decoder.h"

namespace oksa::training {
namespace {

namespace feature = network::feature;

constexpr uint32_t network_stages = OKSA_STAGE_TAGS | OKSA_STAGE_LEMMAS | OKSA_STAGE_TREE;

uint32_t choose_stages(const corpus::Treebank& train, const Options& options) {
  const uint32_t asked = options.stages;
  uint32_t possible = OKSA_STAGE_TOKENS | OKSA_STAGE_MORPHS;
  for (const corpus::Word& word : train | std::views::transform(&corpus::Sentence::words) | std::views::join) {
    if (!word.upos.empty()) possible |= OKSA_STAGE_TAGS;
    if (!word.lemma.empty() && word.form != "_") possible |= OKSA_STAGE_LEMMAS;
    if (word.head) possible |= OKSA_STAGE_TREE;
  }
  for (const auto& [stage, column] :
       {std::pair{OKSA_STAGE_TAGS, "UPOS"}, {OKSA_STAGE_LEMMAS, "LEMMA"}, {OKSA_STAGE_TREE, "HEAD"}}) {
    if ((asked & ~possible & stage) != 0)
      throw Error(std::format("the treebank has no {}, so leave that stage out", column));
  }
  if (options.system != nullptr && (possible & OKSA_STAGE_TREE) == 0)
    throw Error("the treebank has no HEAD, so it cannot train a parser");
  return asked != 0 ? asked : possible;
}

void check_columns(const corpus::Treebank& train, uint32_t features) {
  for (const auto& [kind, column, name] : {std::tuple{feature::lemma, &corpus::Word::lemma, "LEMMA"},
                                           {feature::upos, &corpus::Word::upos, "UPOS"},
                                           {feature::xpos, &corpus::Word::xpos, "XPOS"},
                                           {feature::feats, &corpus::Word::feats, "FEATS"}}) {
    const auto words = train | std::views::transform(&corpus::Sentence::words) | std::views::join;
    if ((features & kind) != 0 && std::ranges::all_of(words, &std::string::empty, column))
      throw Error(std::format("the treebank has no {}, so leave that feature out", name));
  }
}

// Returns whether any sentence has every head.
bool lift_trees(const syntax::System& system, std::span<network::Example> examples) {
  bool has_tree = false;
  for (network::Example& example : examples) {
    if (std::ranges::contains(example, network::unknown, &network::Word::head)) continue;
    syntax::Heads tree{0};
    tree.append_range(example | std::views::transform(&network::Word::head));
    tree = syntax::lift(system, std::move(tree));
    for (size_t index = 0; index < example.size(); ++index) example[index].lifted_head = tree[index + 1];
    has_tree = true;
  }
  return has_tree;
}

// A token must fit in one window of the smallest model.
void check_multiword_tokens(const corpus::Treebank& treebank) {
  constexpr size_t most_words = 64;
  constexpr size_t most_bytes = 2048;
  for (const corpus::Sentence& sentence : treebank) {
    for (const corpus::Token& token : sentence.tokens) {
      const auto words = std::span(sentence.words).subspan(token.first_word, token.word_count);
      size_t bytes = 0;
      for (const corpus::Word& word : words) bytes += word.form.size();
      if (words.size() == 1 || (words.size() <= most_words && bytes <= most_bytes)) continue;
      throw Error(std::format("line {}: the multiword token {} passes the limit of {} words or {} bytes",
                              words.front().line, io::quote(token.form), most_words, most_bytes));
    }
  }
}

void hold_out_dev(Data& data) {
  constexpr size_t most_held_out = 600;
  const size_t stride = std::max<size_t>(20, data.train.size() / most_held_out);
  corpus::Treebank kept;
  for (size_t index = 0; index < data.train.size(); ++index) {
    (index % stride == stride - 1 ? data.dev : kept).push_back(std::move(data.train[index]));
  }
  data.train = std::move(kept);
}

// At most `most` sentences, from all parts of the list.
template <class Sentence>
std::vector<Sentence> sample(const std::vector<Sentence>& sentences, size_t most) {
  return sentences | std::views::stride((sentences.size() / most) + 1) | std::ranges::to<std::vector>();
}

class Trainer {
 public:
  Trainer(const Data& data, const Options& options, const Listener& listener)
      : data_(data),
        options_(options),
        listener_(listener),
        budget_(budget_of(options.size)),
        stages_(choose_stages(data.train, options)),
        model_(text_model()),
        packed_alphabet_(*model_.text->alphabet),
        alphabet_(*packed_alphabet_),
        vocabulary_(alphabet_, options.features) {}

  const fb::ModelT& train() {
    read_forms();
    train_morphs();
    if (has(network_stages)) train_network();
    return model_;
  }

 private:
  [[nodiscard]] bool has(uint32_t any_stage) const { return (stages_ & any_stage) != 0; }

  [[nodiscard]] fb::ModelT text_model() const {
    listener_.progress("learning tokens and sentences", 0);
    fb::ModelT model;
    model.language = options_.language;
    model.licence = options_.licence;
    model.credit = options_.credit;
    model.word_limit = budget_.word_limit;
    model.token_limit = budget_.token_limit;
    model.text = text::train_text(data_.train, data_.dev, data_.raw,
                                  {.language = options_.language,
                                   .seed = options_.seed,
                                   .small = options_.size == Size::nano,
                                   .tokens = has(OKSA_STAGE_TOKENS)});
    return model;
  }

  // Calls `visit(sentences, examples, origin)` for each treebank.
  void for_each_treebank(const auto& visit) {
    visit(data_.train, lessons_.train, Origin::treebank);
    visit(data_.silver, lessons_.silver, Origin::silver);
    visit(data_.dev, lessons_.dev, Origin::dev);
  }

  void read_forms() {
    for_each_treebank([&](const corpus::Treebank& sentences, std::vector<network::Example>& examples, Origin origin) {
      for (const corpus::Sentence& sentence : sentences) {
        network::Example& example = examples.emplace_back();
        for (const corpus::Word& word : sentence.words) example.push_back({.form = vocabulary_.add(word, origin)});
      }
    });
    const Origin origin = options_.raw_epochs == 0 ? Origin::untrained_text : Origin::other_text;
    // Each line is split as running text, since it may be a paragraph.
    Parser parser(model::compile(model_), {.input = has(OKSA_STAGE_TOKENS) ? OKSA_INPUT_TEXT : OKSA_INPUT_HORIZONTAL});
    for (std::string_view raw = data_.raw; !raw.empty();) {
      for (const oksa_sentence& sentence : parser.parse(io::take_line(raw))) {
        network::Example& example = lessons_.raw.emplace_back();
        for (const oksa_word& word : words(sentence))
          example.push_back({.form = vocabulary_.add({.form = std::string(view(word.form))}, origin)});
      }
    }
  }

  void train_morphs() {
    constexpr size_t most_types = 60'000;
    listener_.progress("learning morphs", 0);
    std::unordered_map<std::u32string, uint64_t> counts;
    for (const auto& [word, count] : vocabulary_.word_counts()) counts[word] += count;
    if (!data_.word_list.empty()) {
      for (const auto& [word, count] : morphs::read_word_list(data_.word_list, alphabet_)) counts[word] += count;
    }
    std::vector<morphs::WordCount> words;
    for (const std::u32string& word : commonest(counts, counts.size())) words.emplace_back(word, counts[word]);
    if (has(OKSA_STAGE_MORPHS)) {
      const auto commonest_words = std::span(words).first(std::min(words.size(), most_types));
      model_.segmenter = morphs::train_default_segmenter(commonest_words, options_.seed, budget_.segmenter_bytes);
    }
    if (has(OKSA_STAGE_LEMMAS))
      model_.compounds = morphs::train_compounds(alphabet_, data_.train, words, options_.seed, budget_.compound_bytes);
    if (has(OKSA_STAGE_LEMMAS) && budget_.lemma_ranker_bytes > 0)
      model_.lemma_ranker =
          morphs::train_lemma_ranker(alphabet_, data_.train, words, options_.seed, budget_.lemma_ranker_bytes);
  }

  void train_network() {
    const Tagset tagset(data_.train, budget_.bundles);
    std::optional<lemmas::ScriptSet> scripts;
    if (has(OKSA_STAGE_LEMMAS)) scripts.emplace(alphabet_, data_.train, budget_.scripts, budget_.known_lemmas);
    lemmas::ScriptSet* const script_set = scripts ? &*scripts : nullptr;
    network::Shape shape = budget_.shape;
    auto network = std::make_unique<fb::NetworkT>();
    if (has(OKSA_STAGE_TAGS)) {
      network->tags = tagset.tag_tables();
      shape.tag_outputs = tagset.tag_outputs();
    }
    if (scripts) {
      network->lemmas = scripts->tables();
      shape.lemma_outputs = scripts->outputs();
    }
    if (has(OKSA_STAGE_TREE)) {
      tagset.add_parser_tables(options_.system, *network);
      shape.system = options_.system;
      if (shape.system != nullptr) model_.needs |= model::needs_transitions;
      shape.deprels = tagset.deprels();
    }
    model_.network = std::move(network);
    shape.rows = choose_features(tagset, script_set, shape);
    label(tagset, script_set);
    if (shape.system != nullptr) {
      lift_trees(*shape.system, lessons_.silver);
      if (!lift_trees(*shape.system, lessons_.train))
        throw Error("a transition system needs sentences in which every word has a HEAD; use the graph parser");
    }
    compile(training::train_network(lessons_, shape, options_, listener_));
  }

  [[nodiscard]] std::unique_ptr<fb::KeyTableT> find_clusters() const {
    listener_.progress("clustering words", 0);
    const std::vector<uint32_t> keys = vocabulary_.cluster_keys();
    std::vector<uint32_t> text;
    for (const auto* examples : {&lessons_.train, &lessons_.silver, &lessons_.raw}) {
      for (const network::Word& word : *examples | std::views::join) text.push_back(keys[word.form]);
    }
    return make_cluster_table(text, budget_.clustered_words);
  }

  // Returns the number of embedding rows.
  size_t choose_features(const Tagset& tagset, const lemmas::ScriptSet* scripts, const network::Shape& shape) {
    auto& embeddings = *(model_.network->embeddings = std::make_unique<fb::EmbeddingsT>());
    const uint32_t kinds =
        options_.features != 0 ? options_.features : feature::usual & ~(model_.segmenter ? 0 : feature::morphs);
    const morphs::Scheme scheme = options_.scheme.value_or(morphs::Scheme::farthest_first);
    embeddings.features = kinds & ~feature::shape;
    embeddings.scheme = std::to_underlying(scheme);
    if ((kinds & ~feature::usual) != 0) model_.needs |= model::needs_extra_features;
    if ((kinds & feature::cluster) != 0) embeddings.clusters = find_clusters();
    if (options_.size != Size::nano) embeddings.seen = make_key_set(vocabulary_.treebank_hashes());
    embeddings.rows = make_key_table({});
    FeatureChoice choice{.set = {.kinds = kinds, .scheme = scheme},
                         .most_rows = affordable_rows(shape),
                         .guess_classes = pretrains(lessons_, options_) ? guess_classes : 0,
                         .upos = tagset.upos()};
    std::optional<Packed<fb::Segmenter>> segmenter;
    if (model_.segmenter) choice.segmenter.emplace(*segmenter.emplace(*model_.segmenter));
    std::optional<Packed<fb::KeyTable>> clusters;
    if (embeddings.clusters) choice.set.clusters = &*clusters.emplace(*embeddings.clusters);
    const auto rows = vocabulary_.describe(choice, scripts, lessons_.inventory);
    tagset.describe(lessons_.inventory);
    embeddings.rows = make_key_table(rows);
    return first_keyed_row + rows.size();
  }

  // The tables are measured around a network of the right shape with no rows, which has not been trained.
  size_t affordable_rows(network::Shape shape) {
    constexpr size_t least_rows = 2000;
    constexpr size_t index_bytes_a_row = 8;
    shape.rows = first_keyed_row;
    Random random(0);
    model_.weights = network::quantise(network::Parameters(shape, random), {}, *model_.network);
    const size_t taken = model::serialise(model_).size() + (has(OKSA_STAGE_LEMMAS) ? budget_.exception_bytes : 0);
    return std::max(least_rows,
                    (budget_.file_bytes - std::min(taken, budget_.file_bytes)) / (shape.width + index_bytes_a_row + 1));
  }

  void label(const Tagset& tagset, lemmas::ScriptSet* scripts) {
    for_each_treebank([&](const corpus::Treebank& sentences, std::vector<network::Example>& examples, Origin) {
      for (const auto& [sentence, example] : std::views::zip(sentences, examples)) {
        for (const auto& [source, word] : std::views::zip(sentence.words, example)) {
          if (has(OKSA_STAGE_TAGS)) tagset.label_tags(source, word);
          if (has(OKSA_STAGE_TREE)) tagset.label_arc(source, word);
          if (scripts != nullptr) scripts->label(source, lessons_.inventory.forms[word.form].scripts, word);
        }
      }
      const size_t dropped =
          std::erase_if(examples, [](const auto& example) { return example.size() > syntax::most_words; });
      if (dropped > 0)
        listener_.note(std::format("leaving out {} sentences of more than {} words", dropped, syntax::most_words));
    });
    if (lessons_.train.empty())
      throw Error(std::format("the treebank has no sentence of at most {} words", syntax::most_words));
  }

  void compile(const network::Parameters& parameters) {
    constexpr size_t ranging_sentences = 500;
    constexpr size_t tuning_sentences = 1500;
    listener_.progress("compiling", 1);
    const auto observed =
        network::observe(parameters, lessons_.inventory, sample(lessons_.train, ranging_sentences), true);
    model_.weights = network::quantise(parameters, observed, *model_.network);
    if (fb::LemmasT* const lemmas = model_.network->lemmas.get()) {
      const size_t room = std::max(budget_.file_bytes, model::serialise(model_).size() + budget_.exception_bytes) -
                          model::serialise(model_).size();
      const corpus::Treebank predicted = corpus::analyse_words(model::compile(model_), data_.train, OKSA_STAGE_LEMMAS);
      lemmas::add_exceptions(alphabet_, data_.train, predicted, room - (2 * Arena::alignment), *lemmas);
    }
    tune(model_, sample(data_.dev, tuning_sentences));
    if (has(OKSA_STAGE_TREE) && !lessons_.dev.empty()) report_quantising(parameters);
  }

  void report_quantising(const network::Parameters& parameters) const {
    network::Observations::Tally arcs;
    const corpus::Treebank predicted = corpus::analyse_words(model::compile(model_), data_.dev, OKSA_STAGE_TREE);
    for (const auto& [gold, found] : std::views::zip(data_.dev, predicted)) {
      for (const auto& [left, right] : std::views::zip(gold.words, found.words)) {
        if (left.head) arcs.count(left.head == right.head && (left.deprel == right.deprel || left.head == 0));
      }
    }
    const double before = network::observe(parameters, lessons_.inventory, lessons_.dev).labelled_heads.percent();
    listener_.note(std::format("dev LAS with subtypes: {:.2f} in floats, {:.2f} quantised", before, arcs.percent()));
  }

  const Data& data_;
  const Options& options_;
  const Listener& listener_;
  Budget budget_;
  uint32_t stages_;
  fb::ModelT model_;
  Packed<fb::Alphabet> packed_alphabet_;
  text::Alphabet alphabet_;
  Vocabulary vocabulary_;
  Lessons lessons_;
};

void report_scores(const Model& model, const corpus::Treebank& dev, const Listener& listener) {
  const uint32_t stages = model.info().stages;
  const auto report = [&](std::string line, const corpus::Treebank& found, uint32_t shown) {
    const eval::Scores scores = eval::score(dev, found);
    const auto add = [&](uint32_t stage, std::string_view name, const eval::Score& score) {
      if ((shown & stage) != 0) line += std::format("  {} {:.2f}", name, 100 * score.f1());
    };
    add(OKSA_STAGE_TOKENS, "words", scores.words);
    add(OKSA_STAGE_TOKENS, "sentences", scores.sentences);
    add(OKSA_STAGE_TAGS, "UPOS", scores.upos);
    add(OKSA_STAGE_TAGS, "features", scores.ufeats);
    add(OKSA_STAGE_LEMMAS, "lemmas", scores.lemmas);
    add(OKSA_STAGE_TREE, "UAS", scores.uas);
    add(OKSA_STAGE_TREE, "LAS", scores.las);
    listener.note(line);
  };
  if ((stages & network_stages) != 0)
    report("dev, given words:", corpus::analyse_words(model, dev), stages & network_stages);
  if ((stages & OKSA_STAGE_TOKENS) == 0 || corpus::columns_read(model) != 0) return;
  try {
    report("dev, raw text:", corpus::analyse_text(model, corpus::running_text(dev)), stages);
  } catch (const Error& error) {
    // Forms with invisible characters do not come back from text, which is no reason to lose the model.
    listener.note(std::format("dev, raw text: not scored, as {}", error.what()));
  }
}

}  // namespace

void check_options(const Options& options) {
  const auto lacks = [&](uint32_t stages) { return options.stages != 0 && (options.stages & stages) == 0; };
  const auto sees = [&](uint32_t kinds) { return (options.features & kinds) != 0; };
  if (options.system != nullptr && lacks(OKSA_STAGE_TREE)) throw Error("a parser needs the stage tree");
  if (options.features != 0 && lacks(network_stages)) throw Error("features need the stage tags, lemmas or tree");
  if (sees(feature::of_morphs) && lacks(OKSA_STAGE_MORPHS))
    throw Error("the features default, morphs, roots and suffixes need the stage morphs");
  if (options.scheme && !sees(feature::roots | feature::suffixes))
    throw Error("a scheme needs the feature roots or suffixes");
  if (options.scheme && morphs::reads_upos(*options.scheme) && !sees(feature::upos))
    throw Error("the schemes N and V need the feature upos");
}

std::string train(Data data, const Options& options, const Listener& listener) {
  if (data.train.empty()) throw Error("the treebank has no sentences");
  check_options(options);
  check_multiword_tokens(data.train);
  check_multiword_tokens(data.dev);
  check_columns(data.train, options.features);
  if (data.dev.empty()) hold_out_dev(data);
  std::string file = model::serialise(Trainer(data, options, listener).train());
  const Model model = Model::copy_of(std::as_bytes(std::span(file)));
  if (!data.dev.empty()) report_scores(model, data.dev, listener);
  return file;
}

}  // namespace oksa::training
