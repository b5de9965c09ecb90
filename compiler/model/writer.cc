#include "compiler/model/writer.h"

#include <array>
#include <bit>

#include "runtime/arena.h"
#include "runtime/model/file.h"

namespace oksa::model {

// The generated Pack cannot align a vector to a cache line, so the root table is put together here.
std::string serialise(const fb::ModelT& model) {
  flatbuffers::FlatBufferBuilder builder;
  const auto pack = [&]<class Native>(const std::unique_ptr<Native>& table) {
    return table ? Native::TableType::Pack(builder, table.get()) : flatbuffers::Offset<typename Native::TableType>();
  };
  builder.PreAlign(model.weights.size(), Arena::alignment);  // ForceVectorAlignment stops at 32 bytes.
  const auto weights = builder.CreateVector(model.weights);
  const auto network = pack(model.network);
  const auto lemma_ranker = pack(model.lemma_ranker);
  const auto compounds = pack(model.compounds);
  const auto segmenter = pack(model.segmenter);
  const auto text = pack(model.text);
  const auto credit = builder.CreateString(model.credit);
  const auto licence = builder.CreateString(model.licence);
  const auto language = builder.CreateString(model.language);
  fb::FinishModelBuffer(
      builder, fb::CreateModel(builder, model.needs, language, licence, credit, model.word_limit, model.token_limit,
                               text, segmenter, compounds, network, weights, lemma_ranker));
  std::string file(reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize());
  seal(file);
  return file;
}

Model compile(const fb::ModelT& model) {
  const std::string file = serialise(model);
  return Model::copy_of(std::as_bytes(std::span(file)));
}

void seal(std::string& file) {
  const auto append = [&](uint32_t field) { file.append_range(std::bit_cast<std::array<char, sizeof field>>(field)); };
  append(format_version);
  append(checksum(std::as_bytes(std::span(file))));
}

}  // namespace oksa::model
