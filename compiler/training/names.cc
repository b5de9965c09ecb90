#include "compiler/training/names.h"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>
#include <utility>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/morphs/schemes.h"
#include "runtime/network/features.h"

namespace oksa::training {
namespace {

namespace feature = network::feature;

constexpr std::array<std::pair<std::string_view, uint32_t>, 14> named_features{{{"default", feature::usual},
                                                                                {"forms", feature::form},
                                                                                {"shapes", feature::shape},
                                                                                {"affixes", feature::affixes},
                                                                                {"trigrams", feature::trigrams},
                                                                                {"morphs", feature::morphs},
                                                                                {"roots", feature::roots},
                                                                                {"suffixes", feature::suffixes},
                                                                                {"signatures", feature::signature},
                                                                                {"clusters", feature::cluster},
                                                                                {"lemma", feature::lemma},
                                                                                {"upos", feature::upos},
                                                                                {"xpos", feature::xpos},
                                                                                {"feats", feature::feats}}};

size_t index_among(const std::vector<std::string>& names, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<size_t>(found - names.begin());
  std::string list;
  for (const std::string& known : names) list += (list.empty() ? "" : ", ") + known;
  throw Error(std::format("there is no {} {}; choose from {}", what, io::quote(name), list));
}

}  // namespace

std::vector<std::string> parser_names() {
  std::vector<std::string> names{"graph"};
  for (const syntax::System& system : syntax::transition_systems()) names.emplace_back(system.name);
  return names;
}

std::vector<std::string> feature_names() {
  return named_features | std::views::keys | std::ranges::to<std::vector<std::string>>();
}

const syntax::System* parser_named(std::string_view name) {
  const size_t index = index_among(parser_names(), name, "parser");
  return index == 0 ? nullptr : &syntax::transition_systems()[index - 1];
}

uint32_t features_named(std::span<const std::string> names) {
  uint32_t kinds = 0;
  for (const std::string& name : names) kinds |= named_features[index_among(feature_names(), name, "feature")].second;
  if (kinds == 0) throw Error("the list of features is empty");
  return kinds;
}

morphs::Scheme scheme_named(std::string_view name) {
  return static_cast<morphs::Scheme>(
      index_among({morphs::scheme_names.begin(), morphs::scheme_names.end()}, name, "scheme"));
}

}  // namespace oksa::training
