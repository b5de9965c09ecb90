// Sentences, tokens and words as Python sees them. Each makes an object only for the attribute that is read.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "bindings/python/module.h"

namespace oksa::python {
namespace {

using binding::Windows;

struct Sentence {
  Analysis owner;
  Windows windows;
};

template <class Item>
struct View {
  Analysis owner;
  const oksa_sentence* window;
  const Item* item;

  const Item* operator->() const { return item; }
};

using Token = View<oksa_token>;
using Word = View<oksa_word>;

std::string write(Windows windows, size_t format, uint32_t flags) {
  const nb::gil_scoped_release no_gil;
  return binding::write(windows, format, flags);
}

template <class Value>
std::optional<Value> only_if(bool is_present, Value value) {
  return is_present ? std::optional(value) : std::nullopt;
}

template <class Item>
nb::list list_of(const Analysis& owner, Windows windows, std::span<const Item> (*items)(const oksa_sentence&)) {
  nb::list list;
  for (const oksa_sentence& window : windows) {
    for (const Item& item : items(window)) list.append(View<Item>{owner, &window, &item});
  }
  return list;
}

nb::dict features(const Word& word) {
  nb::dict features;
  for (const auto range : view(word->feats) | std::views::split('|')) {
    const std::string_view feature(range);
    const size_t equals = feature.find('=');
    if (equals != std::string_view::npos) features[nb::cast(feature.substr(0, equals))] = feature.substr(equals + 1);
  }
  return features;
}

nb::list map_morphs(const Word& word, const auto& convert) {
  nb::list list;
  for (const oksa_morph& morph : word_morphs(*word.item)) list.append(convert(morph));
  return list;
}

nb::object compound_of(const Word& word) {
  return to_python(word.owner.document->model().parts(*word.item, OKSA_UNIT_CODE_POINTS));
}

// What tokens and words have in common.
template <class Item>
nb::class_<View<Item>> add_span(nb::module_& module, const char* name, const char* help) {
  using Span = View<Item>;
  return nb::class_<Span>(module, name, help)
      .def_prop_ro("form", [](const Span& span) { return view(span->form); })
      .def_prop_ro("start", [](const Span& span) { return span->start; })
      .def_prop_ro("end", [](const Span& span) { return span->end; })
      .def("__str__", [](const Span& span) { return view(span->form); })
      .def("__repr__", [name](const Span& span) { return nb::str("<{} {!r}>").format(name, view(span->form)); })
      .def("__hash__", [](const Span& span) { return reinterpret_cast<intptr_t>(span.item); })
      .def("__eq__", [](const Span& left, const Span& right) { return left.item == right.item; }, nb::is_operator());
}

void add_word(nb::module_& module) {
  const auto column = [](oksa_string oksa_word::* member) {
    return [member](const Word& word) { return only_if((word.item->*member).size > 0, view(word.item->*member)); };
  };
  const auto confidence = [](float oksa_word::* member, oksa_string oksa_word::* label) {
    return [=](const Word& word) {
      return only_if(word.window->has_confidence && (word.item->*label).size > 0, word.item->*member);
    };
  };
  add_span<oksa_word>(module, "Word", "A node of a sentence's tree. What was not computed is None.")
      .def_prop_ro("id", [](const Word& word) { return word->id; })
      .def_prop_ro("lemma", column(&oksa_word::lemma))
      .def_prop_ro("upos", column(&oksa_word::upos))
      .def_prop_ro("xpos", column(&oksa_word::xpos))
      .def_prop_ro("feats", column(&oksa_word::feats))
      .def_prop_ro("features", features)
      .def_prop_ro("head", [](const Word& word) { return only_if(word->deprel.size > 0, word->head); })
      .def_prop_ro("deprel", column(&oksa_word::deprel))
      .def_prop_ro("morphs",
                   [](const Word& word) { return map_morphs(word, [](auto morph) { return view(morph.form); }); })
      .def_prop_ro("morph_spans",
                   [](const Word& word) {
                     return map_morphs(word, [](auto morph) { return std::pair(morph.start, morph.end); });
                   })
      .def_prop_ro("parts", [](const Word& word) -> nb::object { return compound_of(word).attr("parts"); })
      .def_prop_ro("plain_lemma",
                   [](const Word& word) -> nb::object {
                     return word->lemma.size > 0 ? nb::getattr(compound_of(word), "lemma") : nb::none();
                   })
      .def_prop_ro("upos_confidence", confidence(&oksa_word::upos_confidence, &oksa_word::upos))
      .def_prop_ro("head_confidence", confidence(&oksa_word::head_confidence, &oksa_word::deprel))
      .def_prop_ro("unseen", [](const Word& word) { return only_if(word.window->has_confidence, word->unseen); });
}

void add_token(nb::module_& module) {
  add_span<oksa_token>(module, "Token", "A piece of the text, which stands for one word or several.")
      .def_prop_ro("spaces_after", [](const Token& token) { return view(token->spaces_after); })
      .def_prop_ro("words", [](const Token& token) {
        nb::list list;
        for (const oksa_word& word : words(*token.window).subspan(token->first_word, token->word_count)) {
          list.append(Word{token.owner, token.window, &word});
        }
        return list;
      });
}

void add_sentence(nb::module_& module) {
  nb::class_<Sentence>(module, "Sentence")
      .def("number", [](const Sentence& sentence) { return sentence.windows[0].passage->number; })
      .def("starts_paragraph", [](const Sentence& sentence) { return sentence.windows[0].passage->starts_paragraph; })
      .def("start", [](const Sentence& sentence) { return tokens(sentence.windows.front()).front().start; })
      .def("end", [](const Sentence& sentence) { return tokens(sentence.windows.back()).back().end; })
      .def("text", [](const Sentence& sentence) { return binding::text_of(sentence.windows); })
      .def("tokens", [](const Sentence& sentence) { return list_of(sentence.owner, sentence.windows, tokens); })
      .def("words", [](const Sentence& sentence) { return list_of(sentence.owner, sentence.windows, words); })
      .def("write", [](const Sentence& sentence, size_t format, uint32_t flags) {
        return write(sentence.windows, format, flags);
      });
}

void add_analysis(nb::module_& module) {
  nb::class_<Analysis>(module, "Analysis")
      .def("text", [](const Analysis& analysis) { return analysis.document->text(); })
      .def("word_count", [](const Analysis& analysis) { return analysis.document->word_count(); })
      .def("tokens", [](const Analysis& analysis) { return list_of(analysis, analysis.document->windows(), tokens); })
      .def("words", [](const Analysis& analysis) { return list_of(analysis, analysis.document->windows(), words); })
      .def("write", [](const Analysis& analysis, size_t format,
                       uint32_t flags) { return write(analysis.document->windows(), format, flags); })
      .def("sentences", [](const Analysis& analysis) {
        nb::list list;
        for (size_t index = 0; index < analysis.document->sentence_count(); ++index) {
          list.append(Sentence{analysis, analysis.document->sentence(index)});
        }
        return list;
      });
}

}  // namespace

nb::object to_python(const Compound& compound) {
  const nb::module_ types = nb::module_::import_("oksa.compound");
  nb::list parts;
  for (const auto& [form, lemma, start, end] : compound.parts)
    parts.append(types.attr("Part")(form, lemma, start, end));
  return types.attr("Compound")(compound.lemma, parts);
}

void add_views(nb::module_& module) {
  add_word(module);
  add_token(module);
  add_sentence(module);
  add_analysis(module);
}

}  // namespace oksa::python
