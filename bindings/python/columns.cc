// Analysed documents as the buffers of Apache Arrow's columnar format, with a row for each word.
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <string>
#include <vector>

#include "bindings/python/module.h"

namespace oksa::python {
namespace {

template <class Item>
nb::bytes bytes_of(const std::vector<Item>& items) {
  return nb::bytes(items.data(), items.size() * sizeof(Item));
}

class Bits {
 public:
  void add(bool bit) {
    if (count_ % 8 == 0) bytes_.push_back(0);
    bytes_.back() |= static_cast<uint8_t>(bit) << (count_++ % 8);
  }
  [[nodiscard]] nb::bytes buffer() const { return bytes_of(bytes_); }

 private:
  std::vector<uint8_t> bytes_;
  size_t count_ = 0;
};

template <class Number>
struct Numbers {
  void add(Number value, bool is_present = true) {
    validity.add(is_present);
    values.push_back(value);
  }
  [[nodiscard]] nb::tuple buffers() const { return nb::make_tuple(validity.buffer(), bytes_of(values)); }

  Bits validity;
  std::vector<Number> values;
};

struct Strings {
  void add(oksa_string value) {
    validity.add(value.size > 0);
    characters.append_range(view(value));
    offsets.push_back(characters.size());
  }
  [[nodiscard]] nb::tuple buffers() const {
    return nb::make_tuple(validity.buffer(), bytes_of(offsets), bytes_of(characters));
  }

  Bits validity;
  std::vector<uint64_t> offsets{0};
  std::vector<char> characters;
};

struct Columns {
  void add(uint64_t document, const oksa_sentence& window, const oksa_word& word) {
    doc.add(document);
    sentence.add(window.passage->number);
    id.add(word.id);
    form.add(word.form);
    lemma.add(word.lemma);
    upos.add(word.upos);
    xpos.add(word.xpos);
    feats.add(word.feats);
    head.add(word.head, word.deprel.size > 0);
    deprel.add(word.deprel);
    start.add(word.start);
    end.add(word.end);
    if (!window.has_confidence) return;
    upos_confidence.add(word.upos_confidence, word.upos.size > 0);
    head_confidence.add(word.head_confidence, word.deprel.size > 0);
    unseen.add(word.unseen);
  }

  void add_morphs(const oksa_word& word) {
    for (const oksa_morph& part : word_morphs(word)) morph.add(part.form);
    morph_offsets.push_back(morph_offsets.back() + word.morph_count);
  }

  Numbers<uint64_t> doc, start, end;
  Numbers<uint32_t> sentence, id, head;
  Numbers<float> upos_confidence, head_confidence;
  Strings form, lemma, upos, xpos, feats, deprel, morph;
  Bits unseen;
  std::vector<uint64_t> morph_offsets{0};
};

Columns gather(const std::vector<Analysis>& analyses, uint64_t number, bool with_morphs) {
  const nb::gil_scoped_release no_gil;
  Columns columns;
  for (const Analysis& analysis : analyses) {
    for (const oksa_sentence& window : analysis.document->windows()) {
      for (const oksa_word& word : words(window)) {
        columns.add(number, window, word);
        if (with_morphs) columns.add_morphs(word);
      }
    }
    ++number;
  }
  return columns;
}

nb::dict buffers(const std::vector<Analysis>& analyses, uint64_t first_number, bool with_morphs) {
  const Columns columns = gather(analyses, first_number, with_morphs);
  nb::dict buffers;
  buffers["doc"] = columns.doc.buffers();
  buffers["sentence"] = columns.sentence.buffers();
  buffers["id"] = columns.id.buffers();
  buffers["form"] = columns.form.buffers();
  buffers["lemma"] = columns.lemma.buffers();
  buffers["upos"] = columns.upos.buffers();
  buffers["xpos"] = columns.xpos.buffers();
  buffers["feats"] = columns.feats.buffers();
  buffers["head"] = columns.head.buffers();
  buffers["deprel"] = columns.deprel.buffers();
  buffers["start"] = columns.start.buffers();
  buffers["end"] = columns.end.buffers();
  buffers["upos_confidence"] = columns.upos_confidence.buffers();
  buffers["head_confidence"] = columns.head_confidence.buffers();
  buffers["unseen"] = nb::make_tuple(nb::none(), columns.unseen.buffer());
  buffers["morphs"] = nb::make_tuple(nb::none(), bytes_of(columns.morph_offsets));
  buffers["morph"] = columns.morph.buffers();
  return buffers;
}

}  // namespace

void add_columns(nb::module_& module) { module.def("column_buffers", buffers); }

}  // namespace oksa::python
