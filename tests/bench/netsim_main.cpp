#include <fmt/format.h>

#include "common/cli/cli.hpp"
#include "tests/support/feel.hpp"
#include "tests/support/pad_feel.hpp"
#include "tests/support/simulator.hpp"

namespace mazechase::test {
namespace {

std::vector<std::pair<std::string, Line>> lines() {
  return {{"0 ms", {}},
          {"50 ms", {25ms, 20ms, 5}},
          {"150 ms", {75ms, 20ms, 5}},
          {"300 ms", {150ms, 20ms, 5}},
          {"150 ms, bursts", {75ms, 20ms, 5, 0, 100ms}}};
}

int report_feel(int presses) {
  fmt::print(
      "| Round trip | Players | Press in next picture | Press on the tick seen | State as predicted | Own runner as "
      "predicted | Turns missed | Without prediction |\n"
      "|---|---|---|---|---|---|---|---|\n");
  for (const auto& [name, line] : lines()) {
    for (const int players : {1, 4}) {
      const Feel feel = measure_feel(line, players, true, presses);
      fmt::print("| {} | {} | {:.2f}% | {:.2f}% | {:.2f}% | {:.2f}% | {:.2f}% | {:.0f}% |\n", name, players,
                 feel.shown_next_picture.percent(), feel.applied_as_seen.percent(), feel.predicted_exactly.percent(),
                 feel.own_actor_predicted.percent(), feel.turns_missed.percent(),
                 measure_feel(line, players, false, presses / 10).turns_missed.percent());
    }
  }
  fmt::print(
      "\n| Party game at 150 ms | Players | Press on the tick seen | Own runner or ghost as predicted | A snapshot | "
      "The same at 0 ms |\n"
      "|---|---|---|---|---|---|\n");
  for (const char* mode : {"versus", "knockout", "hunt", "rush"}) {
    for (const int players : {4, 8}) {
      const Feel feel = measure_feel({75ms, 20ms, 5}, players, true, presses, {.mode = mode});
      fmt::print("| {} | {} | {:.2f}% | {:.2f}% | {:.0f} B | {:.0f} B |\n", mode, players,
                 feel.applied_as_seen.percent(), feel.own_actor_predicted.percent(), feel.snapshot_bytes,
                 measure_feel({}, players, true, presses / 10, {.mode = mode}).snapshot_bytes);
    }
  }
  fmt::print(
      "\n| Pads and a big screen | A swipe shows after, mean | At worst | Turns that land as shown "
      "|\n|---|---|---|---|\n");
  for (const int round_trip : {2, 10, 20, 50}) {
    const PadFeel feel = measure_pad_feel({500us * round_trip, 100us * round_trip}, presses);
    fmt::print("| {} ms | {} ms | {} ms | {:.2f}% |\n", round_trip, feel.mean_wait / 1ms, feel.longest_wait / 1ms,
               feel.landed_as_shown.percent());
  }
  return 0;
}

int report_chase(int minutes, client::Presenter::Tuning tuning) {
  fmt::print(
      "| Round trip | Versus: corrections a minute | Mean, cells | Hunt: corrections a minute | Mean, cells | Gap at a "
      "catch, mean | 90th percentile |\n"
      "|---|---|---|---|---|---|---|\n");
  for (const auto& [name, line] : lines()) {
    const Chase versus = measure_chase(line, "versus", tuning, minutes * 1min / 3);
    const Chase hunt = measure_chase(line, "hunt", tuning, minutes * 1min);
    fmt::print("| {} | {:.0f} | {:.1f} | {:.0f} | {:.1f} | {:.2f} | {:.2f} |\n", name, versus.corrections_per_minute,
               versus.mean_correction_cells, hunt.corrections_per_minute, hunt.mean_correction_cells,
               hunt.mean_catch_gap_cells, hunt.worst_tenth_catch_gap_cells);
  }
  return 0;
}

int run_seeds(std::uint64_t first, int count) {
  int failures = 0;
  for (std::uint64_t seed = first; seed < first + count; ++seed) {
    if (const auto failure = simulate(seed)) {
      fmt::print(stderr, "{}\n", *failure);
      ++failures;
    }
  }
  fmt::print("{} seeds from {}, {} failed\n", count, first, failures);
  return failures == 0 ? 0 : cli::kExitFailure;
}

}  // namespace
}  // namespace mazechase::test

int main(int argc, char** argv) {
  using namespace mazechase;
  std::uint64_t first = 1;
  int count = 10'000;
  int minutes = 18;
  client::Presenter::Tuning tuning;
  return cli::run("mazechase-netsim", "Runs the real cores over a simulated network.",
                  "  mazechase-netsim faults --first 42 --count 1", argc, argv, [&](CLI::App& app) -> cli::Body {
                    app.require_subcommand(1);
                    CLI::App* faults = app.add_subcommand("faults", "Check the invariants under seeded faults");
                    faults->add_option("--first", first, "The first seed");
                    faults->add_option("--count", count, "How many seeds");
                    CLI::App* feel = app.add_subcommand("feel", "Measure prediction of the player's own runner");
                    feel->add_option("--presses", count);
                    CLI::App* chase = app.add_subcommand("chase", "Measure how other people's actors are drawn");
                    chase->add_option("--minutes", minutes);
                    chase->add_option("--lead-cap", tuning.lead_cap);
                    chase->add_option("--full-lead-nearby", tuning.full_lead_nearby);
                    return [&, faults, feel] {
                      return *faults ? test::run_seeds(first, count)
                             : *feel ? test::report_feel(count)
                                     : test::report_chase(minutes, tuning);
                    };
                  });
}
