#include "compiler/eval/report.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <format>

#include "compiler/io/files.h"

namespace oksa::eval {
namespace {

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') quoted += '\\';
    const auto code = static_cast<uint8_t>(byte);
    quoted += code < 0x20 ? std::format("\\u{:04x}", code) : std::string(1, byte);
  }
  return quoted + '"';
}

std::string join(const auto& items, auto write) {
  std::string joined;
  for (const auto& item : items) joined += (joined.empty() ? "" : ",") + write(item);
  return joined;
}

std::string json_member(std::string_view name, const Score& score) {
  return std::format(
      R"({}:{{"precision":{},"recall":{},"f1":{},"aligned_accuracy":{},"correct":{},"gold":{},"system":{},"aligned":{}}})",
      json_string(name), score.precision(), score.recall(), score.f1(),
      score.aligned > 0 ? std::format("{}", score.aligned_accuracy()) : "null", score.correct, score.gold, score.system,
      score.aligned);
}

std::string json_confusions(const Confusions& layer) {
  return std::format(R"({}:{{"total":{},"commonest":[{}]}})", json_string(layer.name), layer.total,
                     join(layer.commonest, [](const Confusion& confusion) {
                       return std::format(R"({{"gold":{},"system":{},"count":{}}})", json_string(confusion.gold),
                                          json_string(confusion.system), confusion.count);
                     }));
}

std::string json_breakdown(const Breakdown& breakdown) {
  return std::format("{}:{{{}}}", json_string(breakdown.name),
                     join(breakdown.groups, [](const Group& group) { return json_member(group.name, group.score); }));
}

std::string confusion_table(const Confusions& layer) {
  std::string table = std::format("\n{}: {} wrong\n", layer.name, layer.total);
  if (!layer.commonest.empty()) table += std::format("{:>7}  {:30}  {}\n", "Count", "Gold", "System");
  for (const Confusion& confusion : layer.commonest) {
    table += std::format("{:7}  {:30}  {}\n", confusion.count, io::printable(confusion.gold),
                         io::printable(confusion.system));
  }
  return table;
}

std::string breakdown_table(const Breakdown& breakdown) {
  std::string table = std::format("\n{:22}   Gold  Missed  Precision  Recall      F1\n", breakdown.name);
  for (const auto& [name, score] : breakdown.groups) {
    table += std::format("{:22}{:7}{:8}{:11.2f}{:8.2f}{:8.2f}\n", io::printable(name), score.gold,
                         score.gold - score.correct, 100 * score.precision(), 100 * score.recall(), 100 * score.f1());
  }
  return table;
}

// Of a metric's F1 over two or more folds.
struct Spread {
  Spread(std::span<const Scores> folds, const Metric& metric) {
    const auto count = static_cast<double>(folds.size());
    for (const Scores& fold : folds) mean += (fold.*metric.score).f1();
    mean /= count;
    double squares = 0;
    for (const Scores& fold : folds) squares += std::pow((fold.*metric.score).f1() - mean, 2);
    standard_error = std::sqrt(squares / (count - 1) / count);
  }

  double mean = 0;
  double standard_error = 0;
};

}  // namespace

std::string folds_to_table(std::span<const Scores> folds) {
  std::string table =
      "Metric     |   Mean F1 | Std error\n"
      "-----------+-----------+-----------\n";
  for (const Metric& metric : metrics) {
    const Spread spread(folds, metric);
    table += std::format("{:11}|{:10.2f} |{:10.2f}\n", metric.name, 100 * spread.mean, 100 * spread.standard_error);
  }
  return table;
}

std::string folds_to_json(std::span<const Scores> folds) {
  const auto member = [&](const Metric& metric) {
    const Spread spread(folds, metric);
    return std::format(R"("{}":{{"mean":{},"standard_error":{},"folds":[{}]}})", metric.name, spread.mean,
                       spread.standard_error,
                       join(folds, [&](const Scores& fold) { return std::format("{}", (fold.*metric.score).f1()); }));
  };
  return '{' + join(metrics, member) + '}';
}

std::string to_table(const Scores& scores) {
  std::string table =
      "Metric     | Precision |    Recall |  F1 Score | AligndAcc\n"
      "-----------+-----------+-----------+-----------+-----------\n";
  for (const Metric& metric : metrics) {
    const Score& score = scores.*metric.score;
    table += std::format("{:11}|{:10.2f} |{:10.2f} |{:10.2f} |{}\n", metric.name, 100 * score.precision(),
                         100 * score.recall(), 100 * score.f1(),
                         score.aligned > 0 ? std::format("{:10.2f}", 100 * score.aligned_accuracy()) : "");
  }
  return table;
}

std::string to_table(const Errors& errors) {
  std::string table;
  for (const Confusions& layer : errors.confusions) table += confusion_table(layer);
  for (const Breakdown& breakdown : errors.breakdowns) table += breakdown_table(breakdown);
  return table;
}

std::string to_table(const Comparison& comparison) {
  std::string table =
      "Metric     |   F1 A |   F1 B |   B - A |      95% interval |      p\n"
      "-----------+--------+--------+---------+-------------------+--------\n";
  for (size_t index = 0; index < metrics.size(); ++index) {
    const auto& [first, second, low, high, p_value] = comparison[index];
    table += std::format("{:11}|{:7.2f} |{:7.2f} |{:+8.2f} |{:+8.2f} ..{:+7.2f} |{:7.4f}\n", metrics[index].name,
                         100 * first, 100 * second, 100 * (second - first), 100 * low, 100 * high, p_value);
  }
  return table;
}

std::string to_json(const Scores& scores, const Errors* errors) {
  std::string members =
      join(metrics, [&](const Metric& metric) { return json_member(metric.name, scores.*metric.score); });
  if (errors != nullptr) {
    members += std::format(R"(,"confusions":{{{}}},"breakdowns":{{{}}})", join(errors->confusions, json_confusions),
                           join(errors->breakdowns, json_breakdown));
  }
  return '{' + members + "}\n";
}

std::string to_json(const Comparison& comparison) {
  size_t index = 0;
  return '{' +
         join(comparison,
              [&](const Difference& difference) {
                const auto& [first, second, low, high, p_value] = difference;
                return std::format(R"("{}":{{"a":{},"b":{},"difference":{},"low":{},"high":{},"p":{}}})",
                                   metrics[index++].name, first, second, second - first, low, high, p_value);
              }) +
         "}\n";
}

}  // namespace oksa::eval
