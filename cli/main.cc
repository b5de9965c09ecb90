#include "cli/main.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <new>
#include <ranges>
#include <sstream>
#include <string>
#include <system_error>

#include "cli/commands.h"
#include "compiler/error.h"
#include "compiler/io/files.h"
#include "oksa.h"

namespace oksa::cli {
namespace {

constexpr int bad_input = 1;
constexpr int wrong_call = 2;

void add_commands(CLI::App& app) {
  // In the order of --help.
  add_parse(app);
  add_info(app);
  add_train(app);
  add_eval(app);
  add_cross_validate(app);
  add_segment(app);
  add_join(app);
  add_lemmas(app);
  add_train_segmenter(app);
  add_eval_segmenter(app);
  add_cluster(app);
}

void report(std::string_view message) {
  for (const auto line : message | std::views::split('\n')) {
    std::fputs(("oksa: " + io::printable(std::string_view(line)) + '\n').c_str(), stderr);
  }
}

void report_wrong_call(const CLI::App& app, const CLI::ParseError& error) {
  const auto commands = app.get_subcommands();
  // CLI11 names what is missing before what is unknown, but a misspelt name is the cause of both.
  if (const auto unknown = app.remaining(true); !unknown.empty()) {
    const std::string& first = unknown.front();
    const char* kind = first.starts_with('-') ? "option " : commands.empty() ? "command " : "argument ";
    report(std::string("unknown ") + kind + io::quote(first));
  } else {
    report(error.what());
  }
  report("see 'oksa " + (commands.empty() ? "" : commands.front()->get_name() + ' ') + "--help'");
}

int dispatch(int argc, char** argv) {
  CLI::App app("Oksa turns raw text into morphs, lemmas, tags and Universal Dependencies trees.", "oksa");
  app.set_version_flag("--version", "oksa " OKSA_VERSION);
  app.require_subcommand(1);
  add_commands(app);
  if (argc <= 1) {
    std::fputs(app.help().c_str(), stderr);
    return wrong_call;
  }
  std::ostringstream help;
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request, help);
  } catch (const CLI::ParseError& error) {
    report_wrong_call(app, error);
    return wrong_call;
  }
  // This also finds any earlier write that failed.
  write_output(help.view());
  return 0;
}

}  // namespace

void write_output(std::string_view bytes) {
  if (!bytes.empty()) std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Error("cannot write the output: " + std::generic_category().message(errno));
  }
}

int run(int argc, char** argv) {
  // A host such as Python may have set these otherwise. A closed pipe ends the command quietly, as it does any filter.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return dispatch(argc, argv);
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return bad_input;
}

}  // namespace oksa::cli
