// Builds the schema's shared containers, and lets the runtime read one table before a whole model exists.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "schema/tables_generated.h"

namespace oksa {

std::unique_ptr<fb::KeyTableT> make_key_table(const std::map<uint32_t, uint16_t>& entries);

std::unique_ptr<fb::KeySetT> make_key_set(std::span<const uint64_t> hashes);

std::unique_ptr<fb::StringsT> make_strings(std::span<const std::string> strings);

// A table in the form that the runtime reads.
template <class Table>
class Packed {
 public:
  explicit Packed(const Table::NativeTableType& table) {
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(Table::Pack(builder, &table));
    bytes_ = builder.Release();
  }

  const Table& operator*() const { return *flatbuffers::GetRoot<Table>(bytes_.data()); }
  const Table* operator->() const { return &**this; }

 private:
  flatbuffers::DetachedBuffer bytes_;
};

}  // namespace oksa
