#include "cli/parsing/crew.h"

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "cli/commands.h"
#include "cli/parsing/svg_page.h"

namespace oksa::cli {
namespace {

struct Result {
  std::string out;
  std::exception_ptr error;
};

// Writes results in the order of their tickets.
class Outlet {
 public:
  Outlet(size_t most_waiting, bool is_svg) : most_waiting_(most_waiting) {
    if (is_svg) page_.emplace();
  }

  // Writes the start of a result, once it is that one's turn.
  void spill(size_t ticket, std::string& out) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return turn_ == ticket || error_; });
    write(out);
  }

  // Leaves the result to be written in its turn, so that its thread can go on. False once an error has ended the
  // output.
  bool finish(size_t ticket, Result& result) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return turn_ == ticket || waiting_.size() < most_waiting_ || error_; });
    if (turn_ != ticket) {
      waiting_.emplace(ticket, std::exchange(result, {}));
      return !error_;
    }
    pass(result);
    while (auto next = waiting_.extract(turn_)) pass(next.mapped());
    changed_.notify_all();
    return !error_;
  }

  // As in any format, the sentences before an error are written.
  void close() const {
    if (page_ && !(error_ && page_->is_empty())) page_->write();
    if (error_) std::rethrow_exception(error_);
  }

 private:
  void pass(Result& result) {
    write(result.out);
    if (!error_) error_ = result.error;
    ++turn_;
  }

  void write(std::string& out) {
    try {
      if (!error_) page_ ? page_->add(out) : write_output(out);
    } catch (...) {
      error_ = std::current_exception();
    }
    out.clear();
  }

  size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable changed_;
  size_t turn_ = 0;
  std::map<size_t, Result> waiting_;
  std::exception_ptr error_;
  std::optional<SvgPage> page_;
};

class Crew {
 public:
  Crew(Reader& reader, const Model& model, const oksa_options& options, const Output& output, size_t threads)
      : reader_(reader),
        model_(model),
        options_(options),
        output_(output),
        most_threads_(threads),
        outlet_(threads, output.writer == oksa_write_svg) {}

  void run() {
    work();
    // No thread starts once the reading is over, which it is when any thread's work is.
    auto partners = [&] {
      const std::scoped_lock lock(reading_);
      return std::move(partners_);
    }();
    partners.clear();
    outlet_.close();
  }

 private:
  void work() {
    size_t ticket = 0;
    std::optional<Worker> worker;
    Result result;
    for (bool goes_on = true; goes_on;) {
      try {
        std::optional<Job> job = take_job(ticket);
        goes_on = job.has_value();
        if (job && !worker)
          worker.emplace(model_, options_, output_, [&](std::string& out) { outlet_.spill(ticket, out); });
        if (job) worker->run(*job, result.out);
      } catch (...) {
        result.error = std::current_exception();
        goes_on = false;
      }
      if (result.error) reader_.cancel();
      goes_on = outlet_.finish(ticket, result) && goes_on;
    }
    reader_.cancel();
  }

  std::optional<Job> take_job(size_t& ticket) {
    const std::scoped_lock lock(reading_);
    ticket = tickets_++;
    std::optional<Job> job = reader_.next();
    if (job && !reader_.is_finished() && partners_.size() + 1 < most_threads_) {
      try {
        partners_.emplace_back([this] { work(); });
      } catch (const std::system_error&) {
        most_threads_ = partners_.size() + 1;  // The system allows no more, and fewer give the same output.
      }
    }
    return job;
  }

  Reader& reader_;
  const Model& model_;
  const oksa_options& options_;
  const Output& output_;
  size_t most_threads_;
  Outlet outlet_;
  std::mutex reading_;
  size_t tickets_ = 0;
  std::vector<std::jthread> partners_;
};

}  // namespace

void parse_all(Reader& reader, const Model& model, const oksa_options& options, const Output& output, size_t threads) {
  Crew(reader, model, options, output, threads).run();
}

}  // namespace oksa::cli
