// oksa info: what a model is, and what would run it.
#include <format>
#include <memory>

#include "cli/commands.h"
#include "cli/models.h"
#include "cli/stages.h"
#include "compiler/io/files.h"

namespace oksa::cli {
namespace {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char byte : text) {
    const bool is_plain = static_cast<uint8_t>(byte) >= ' ' && byte != '"' && byte != '\\';
    json += is_plain ? std::string(1, byte) : std::format("\\u{:04x}", static_cast<int>(byte));
  }
  return json + '"';
}

std::string describe(const Model& model, bool as_json) {
  const oksa_model_info info = model.info();
  size_t least_arena = 0;
  size_t best_arena = 0;
  check(oksa_arena_size(model.handle(), nullptr, &least_arena, &best_arena));
  std::string out;
  const auto add = [&](std::string_view name, const std::string& value) {
    out += as_json ? std::format("{}\"{}\":{}", out.empty() ? '{' : ',', name, value)
                   : std::format("{:<19}{}\n", name, value);
  };
  const auto text = [&](std::string_view value) { return as_json ? json_string(value) : io::printable(value); };
  const auto list = [&](const std::string& items) {
    return !as_json ? items : items.empty() ? "[]" : "[\"" + items + "\"]";
  };
  const std::string_view separator = as_json ? "\",\"" : ", ";
  add("language", text(view(info.language)));
  add("stages", list(list_stages(info.stages, separator)));
  add("licence", text(view(info.licence)));
  add("credit", text(view(info.credit)));
  add("bytes", std::to_string(model.bytes().size()));
  add("word_limit", std::to_string(info.word_limit));
  add("token_limit_bytes", std::to_string(info.token_limit));
  add("least_arena_bytes", std::to_string(least_arena));
  add("best_arena_bytes", std::to_string(best_arena));
  add("kernels", text(chosen_kernels()));
  add("available_kernels", list(list_kernels(separator)));
  return as_json ? out + "}\n" : out;
}

}  // namespace

void add_info(CLI::App& app) {
  struct Call {
    std::string model;
    bool json = false;
  };
  const auto call = std::make_shared<Call>();
  CLI::App& command = *app.add_subcommand("info", "Describe a model, and name the kernels that would run it");
  command.add_option("MODEL,-m,--model", call->model,
                     "A model file, or a language's code; by default the built-in Finnish");
  command.add_flag("--json", call->json, "Write JSON");
  command.callback([call] { write_output(describe(open_model(call->model), call->json)); });
}

}  // namespace oksa::cli
