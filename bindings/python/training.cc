// Training, with its progress reported to Python.
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <ranges>

#include "bindings/python/module.h"
#include "compiler/corpus/conllu.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/training/names.h"
#include "compiler/training/train.h"

namespace oksa::python {
namespace {

using Path = std::filesystem::path;
using Paths = std::vector<Path>;

corpus::Treebank read_treebanks(const Paths& paths) {
  corpus::Treebank treebank;
  for (const Path& path : paths) {
    corpus::Treebank sentences = corpus::read_treebank(path, corpus::Trees::checked);
    if (sentences.empty()) throw Error(io::file_name(path) + " has no sentences");
    treebank.append_range(sentences | std::views::as_rvalue);
  }
  return treebank;
}

template <class... Arguments>
auto with_gil(const nb::callable& callback) {
  return [&callback](Arguments... arguments) {
    check_signals();
    const nb::gil_scoped_acquire gil;
    callback(arguments...);
  };
}

nb::bytes train(const Paths& treebanks, const Paths& dev, const Paths& silver, const Paths& raw,
                const std::optional<Path>& word_list, const std::optional<Path>& output,
                const training::Options& options, const nb::callable& progress, const nb::callable& note) {
  std::string file;
  {
    const nb::gil_scoped_release no_gil;
    if (output) io::check_writable(*output);
    training::Data data{.train = read_treebanks(treebanks),
                        .dev = read_treebanks(dev),
                        .silver = read_treebanks(silver),
                        .word_list = word_list.value_or("")};
    for (const Path& path : raw) data.raw += io::read_text(path) + '\n';
    file = training::train(
        std::move(data), options,
        {.progress = with_gil<std::string_view, double>(progress), .note = with_gil<std::string_view>(note)});
    if (output) io::write_atomically(*output, file);
  }
  return nb::bytes(file.data(), file.size());
}

void construct_options(training::Options* place, std::string language, std::string licence, std::string credit,
                       uint32_t stages, bool is_nano, std::string_view parser,
                       const std::optional<std::vector<std::string>>& features, std::optional<std::string_view> scheme,
                       uint64_t seed, size_t threads, std::optional<double> epochs, std::optional<double> raw_epochs,
                       std::optional<double> silver_epochs) {
  new (place) training::Options{.language = std::move(language),
                                .licence = std::move(licence),
                                .credit = std::move(credit),
                                .stages = stages,
                                .size = is_nano ? training::Size::nano : training::Size::base,
                                .system = training::parser_named(parser),
                                .features = features ? training::features_named(*features) : 0,
                                .scheme = scheme.transform(training::scheme_named),
                                .seed = seed,
                                .threads = threads,
                                .epochs = epochs,
                                .raw_epochs = raw_epochs,
                                .silver_epochs = silver_epochs};
}

}  // namespace

void add_training(nb::module_& module) {
  using namespace nb::literals;
  nb::class_<training::Options>(module, "TrainingOptions")
      .def("__init__", construct_options, "language"_a, "licence"_a, "credit"_a, "stages"_a, "is_nano"_a, "parser"_a,
           "features"_a.none(), "scheme"_a.none(), "seed"_a, "threads"_a, "epochs"_a.none(), "raw_epochs"_a.none(),
           "silver_epochs"_a.none());
  module.def("train", train, "treebanks"_a, "dev"_a, "silver"_a, "raw"_a, "word_list"_a.none(), "output"_a.none(),
             "options"_a, "progress"_a, "note"_a);
}

}  // namespace oksa::python
