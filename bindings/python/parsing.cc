// The engine, and the conversion of Python's texts and words for it.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <string>
#include <vector>

#include "bindings/native/engine.h"
#include "bindings/python/module.h"

namespace oksa::python {
namespace {

using binding::Document;
using binding::Engine;

[[noreturn]] void refuse(const char* expected, nb::handle found) {
  nb::raise_type_error("expected %s, not %s", expected, nb::inst_name(found).c_str());
}

// Lives as long as `text`. A lone surrogate raises UnicodeEncodeError.
oksa_string utf8_of(nb::handle text) {
  if (!nb::isinstance<nb::str>(text)) refuse("a str", text);
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw nb::python_error();
  return {bytes, static_cast<size_t>(size)};
}

// One that is out of range is left for the callee to refuse, which knows the range.
uint32_t number_of(nb::handle number) {
  if (!PyIndex_Check(number.ptr())) refuse("an int", number);
  uint32_t id = 0;
  return nb::try_cast(number, id) ? id : UINT32_MAX;
}

// `word` is a str, or an oksa.Given, whose fields are in this order.
oksa_given_word given_word(nb::handle word) {
  enum Field : size_t { form, lemma, upos, xpos, feats, head, deprel, token, token_words, space_after, field_count };
  if (!nb::isinstance<nb::tuple>(word) || nb::len(word) != field_count) return {.form = utf8_of(word)};
  const auto field = [&](Field index) { return nb::handle(PyTuple_GetItem(word.ptr(), index)); };
  const auto column = [&](Field index) { return field(index).is_none() ? oksa_string{} : utf8_of(field(index)); };
  return {.form = utf8_of(field(form)),
          .lemma = column(lemma),
          .upos = column(upos),
          .xpos = column(xpos),
          .feats = column(feats),
          .deprel = column(deprel),
          .token = column(token),
          .token_words = number_of(field(token_words)),
          .head = field(head).is_none() ? 0 : number_of(field(head)),
          .has_head = !field(head).is_none(),
          .no_space_after = !nb::bool_(field(space_after))};
}

// `source` is a str, or a tuple of sentences that are tuples of words.
std::shared_ptr<Document> document_of(const Model& model, nb::handle source) {
  if (!nb::isinstance<nb::tuple>(source)) return std::make_shared<Document>(model, view(utf8_of(source)));
  auto document = std::make_shared<Document>(model, "");
  for (const nb::handle sentence : source) {
    std::vector<oksa_given_word> words;
    for (const nb::handle word : nb::cast<nb::tuple>(sentence)) words.push_back(given_word(word));
    document->add_sentence(words);
  }
  return document;
}

std::vector<Analysis> analyse(Engine& engine, const nb::list& sources) {
  std::vector<Analysis> analyses;
  std::vector<Document*> documents;
  for (const nb::handle source : sources) {
    auto document = document_of(engine.model(), source);
    documents.push_back(document.get());
    analyses.push_back({std::move(document)});
  }
  const nb::gil_scoped_release no_gil;
  engine.analyse(documents, check_signals);
  return analyses;
}

void construct_engine(Engine* place, const nb::bytes& model, uint32_t stages, uint32_t input, bool confidence,
                      const std::string& kernels, nb::handle lexicon) {
  new (place) Engine(Model::copy_of({static_cast<const std::byte*>(model.data()), model.size()}),
                     {.stages = stages,
                      .input = input,
                      .unit = OKSA_UNIT_CODE_POINTS,
                      .confidence = confidence ? 1U : 0U,
                      .kernels = kernels.c_str()},
                     view(utf8_of(lexicon)));
}

}  // namespace

void add_parsing(nb::module_& module) {
  nb::class_<Engine>(module, "Engine")
      .def("__init__", construct_engine)
      .def("analyse", analyse)
      .def(
          "segment", [](const Engine& engine, nb::handle word) { return engine.model().segment(view(utf8_of(word))); },
          nb::arg().none())
      .def(
          "lemmas",
          [](const Engine& engine, nb::handle word, nb::handle most) {
            return engine.lemmas(view(utf8_of(word)), static_cast<int>(number_of(most)));
          },
          nb::arg().none(), nb::arg().none())
      .def(
          "parts",
          [](const Engine& engine, nb::handle word) {
            return to_python(engine.model().parts(view(utf8_of(word)), OKSA_UNIT_CODE_POINTS));
          },
          nb::arg().none())
      .def("model_bytes",
           [](const Engine& engine) { return nb::bytes(engine.model().bytes().data(), engine.model().bytes().size()); })
      .def("describe", [](const Engine& engine) {
        const oksa_model_info info = engine.model().info();
        return nb::make_tuple(view(info.language), view(info.licence), view(info.credit), info.stages);
      });
}

}  // namespace oksa::python
