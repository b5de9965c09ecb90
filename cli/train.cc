// oksa train: shows the training's progress, and writes the model.
#include "compiler/training/train.h"

#include <format>
#include <memory>

#include "cli/commands.h"
#include "cli/training_call.h"
#include "compiler/io/files.h"

namespace oksa::cli {

void add_train(CLI::App& app) {
  const auto call = std::make_shared<TrainingCall>();
  CLI::App& command = *app.add_subcommand("train", "Train a model on a CoNLL-U treebank");
  command.add_option("TRAIN", call->train, "The treebank")->required()->type_name("FILE");
  command.add_option("-o,--output", call->output, "The model to write")->required()->type_name("FILE");
  add_training_options(command, *call);
  command.callback([call] {
    io::check_writable(call->output);
    training::Data data = read_training_data(*call);
    Progress progress;
    const std::string file = training::train(std::move(data), call->options, listener_of(progress));
    io::write_atomically(call->output, file);
    progress.note(std::format("wrote {} ({} bytes)", io::file_name(call->output), file.size()));
  });
}

}  // namespace oksa::cli
