#include "cli/models.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <ranges>
#include <set>
#include <vector>

#include "cli/builtin_model.h"
#include "compiler/error.h"
#include "compiler/io/files.h"

namespace oksa::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view builtin_code = "fi";

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Beside the command are a checkout's models, or an installation's.
std::vector<fs::path> model_folders() {
  std::vector<fs::path> folders{"models"};
  for (const auto folder : variable("OKSA_MODELS") | std::views::split(':'))
    folders.emplace_back(std::string_view(folder));
  std::error_code unknown;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path();
  if (!unknown) folders.append_range(std::array{prefix / "share/oksa/models", prefix / "models"});
  return folders;
}

std::string known_codes() {
  std::set<std::string> codes{std::string(builtin_code)};
  for (const fs::path& folder : model_folders()) {
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
      if (entry.path().extension() == ".oksa") codes.insert(entry.path().stem());
    }
  }
  return codes | std::views::join_with(std::string_view(", ")) | std::ranges::to<std::string>();
}

Model open_file(const fs::path& path) {
  try {
    if (fs::is_fifo(path)) return Model::copy_of(std::as_bytes(std::span<const char>(io::read_file(path))));
    return Model::from_file(path);
  } catch (const Failure& failure) {
    throw Error(std::format("{}: {}", io::file_name(path), failure.what()));
  } catch (const std::system_error& error) {
    throw Error(std::format("cannot read {}: {}", io::file_name(path), error.code().message()));
  }
}

}  // namespace

void add_model_option(CLI::App& command, std::string& name) {
  command.add_option("-m,--model", name, "A model file, or a language's code; by default the built-in Finnish")
      ->type_name("MODEL");
}

Model open_model(const std::string& name) {
  if (name.empty()) return Model(builtin_model());
  std::error_code absent;
  const bool is_file = fs::exists(name, absent) && !fs::is_directory(name, absent);
  if (is_file || name.find_first_of("/.") != std::string::npos) return open_file(name);
  const std::string code = CLI::detail::to_lower(name);
  for (const fs::path& folder : model_folders()) {
    for (const std::string& stem : {name, code}) {
      if (const fs::path path = folder / (stem + ".oksa"); fs::exists(path, absent)) return open_file(path);
    }
  }
  if (code == builtin_code) return Model(builtin_model());
  throw Error(std::format("there is no model {}; give a file, or one of {}", io::quote(name), known_codes()));
}

const char* chosen_kernels() {
  const std::string asked = CLI::detail::to_lower(variable("OKSA_SIMD"));
  for (size_t index = 0; oksa_kernels(index) != nullptr; ++index) {
    if (asked.empty() || asked == oksa_kernels(index)) return oksa_kernels(index);
  }
  throw Error(std::format("OKSA_SIMD is {}, but this processor has only {}", io::quote(asked), list_kernels(", ")));
}

std::string list_kernels(std::string_view separator) {
  std::string list = oksa_kernels(0);
  for (size_t index = 1; oksa_kernels(index) != nullptr; ++index) list.append(separator).append(oksa_kernels(index));
  return list;
}

}  // namespace oksa::cli
