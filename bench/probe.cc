// Times what is too short to time as a process, through oksa.h, and prints the seconds.
//
//   oksa_probe kernels
//   oksa_probe open|split|write|sentences MODEL TEXT
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/error.h"
#include "compiler/io/files.h"
#include "compiler/io/lines.h"
#include "oksa.h"

namespace {

void check(oksa_status status) {
  if (status != OKSA_OK) throw oksa::Error(oksa_status_message(status));
}

bool has_more(oksa_status status) {
  if (status != OKSA_DONE) check(status);
  return status == OKSA_OK;
}

double seconds(auto job) {
  const auto start = std::chrono::steady_clock::now();
  job();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

class Probe {
 public:
  explicit Probe(std::string_view model) : storage_(model.size() + cache_line, '\0') {
    // Aligned as a mapped file is.
    char* aligned = storage_.data() + -reinterpret_cast<uintptr_t>(storage_.data()) % cache_line;
    model_ = {aligned, model.copy(aligned, model.size())};
    open();
  }

  double time(std::string_view job, std::string_view text) {
    if (job == "open") return seconds([&] { open(); });
    if (job == "split") return seconds([&] { split(text); });
    if (job == "write") return time_writing(text);
    if (job != "sentences") throw oksa::Error("unknown job " + oksa::io::quote(job));
    return seconds([&] {
      while (!text.empty()) parse(oksa::io::take_line(text), [&](const oksa_sentence* sentence) { write(sentence); });
    });
  }

 private:
  static constexpr size_t cache_line = 64;

  void open() {
    const oksa_options options{.size = sizeof options, .kernels = std::getenv("OKSA_SIMD")};
    const oksa_model* model = nullptr;
    size_t least = 0;
    size_t best = 0;
    check(oksa_model_open(model_.data(), model_.size(), &model));
    check(oksa_arena_size(model, &options, &least, &best));
    arena_.resize(best);
    check(oksa_parser_init(model, &options, arena_.data(), best, &parser_));
  }

  void split(std::string_view text) {
    check(oksa_feed(parser_, text.data(), text.size(), OKSA_FEED_END));
    for (oksa_passage passage; has_more(oksa_split(parser_, &passage));) {
    }
  }

  void parse(std::string_view text, auto take) {
    check(oksa_feed(parser_, text.data(), text.size(), OKSA_FEED_END));
    for (const oksa_sentence* sentence = nullptr; has_more(oksa_next(parser_, &sentence));) take(sentence);
  }

  void write(const oksa_sentence* sentence) {
    size_t size = 0;
    check(oksa_write_conllu(sentence, 0, output_.data(), output_.size(), &size));
  }

  double time_writing(std::string_view text) {
    double total = 0;
    parse(text, [&](const oksa_sentence* sentence) { total += seconds([&] { write(sentence); }); });
    return total;
  }

  std::string storage_;
  std::string_view model_;
  std::vector<char> arena_;
  std::vector<char> output_ = std::vector<char>(size_t{1} << 20);
  oksa_parser* parser_ = nullptr;
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 2 && std::string_view(argv[1]) == "kernels") {
    for (size_t index = 0; oksa_kernels(index) != nullptr; ++index) std::puts(oksa_kernels(index));
    return 0;
  }
  if (argc != 4) throw oksa::Error("expected 'kernels', or a job, a model and a text");
  std::printf("%.9f\n", Probe(oksa::io::read_file(argv[2])).time(argv[1], oksa::io::read_text(argv[3])));
  return 0;
} catch (const oksa::Error& error) {
  std::fprintf(stderr, "oksa_probe: %s\n", error.what());
  return 1;
}
