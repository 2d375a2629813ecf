#include <benchmark/benchmark.h>

#include "common/bot/table.hpp"
#include "common/link/seal.hpp"
#include "common/maze/built_in.hpp"
#include "common/protocol/snapshot.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"
#include "common/replay/timeline.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

constexpr int kMinute = 60 * sim::kTicksPerSecond;

// Four bots in arcade coop, which eat and turn more than random keys do.
const std::vector<sim::Inputs>& bot_inputs() {
  static const auto kInputs = [] {
    bot::Table table(maze::built_in_setup("arcade", "coop"), 4, bot::Strength::hard, 1);
    std::vector<sim::Inputs> inputs;
    while (inputs.size() < kMinute) {
      const bool playing = table.state().phase == sim::Phase::playing;
      const sim::Inputs pressed = table.play();
      if (!playing) break;
      inputs.push_back(pressed);
    }
    return inputs;
  }();
  return kInputs;
}

// A function of its own, so that callgrind can count what it calls and nothing else.
[[gnu::noinline]] void counted_steps(sim::State& state, const sim::Setup& setup) {
  for (const sim::Inputs& inputs : bot_inputs()) sim::step(state, setup, inputs);
}

void step(benchmark::State& run) {
  const sim::Setup setup = maze::built_in_setup("arcade", "coop");
  const auto steps = std::ssize(bot_inputs());
  while (run.KeepRunningBatch(steps)) {
    sim::State state = sim::opening(setup, sim::SeatSet::first(4));
    counted_steps(state, setup);
    benchmark::DoNotOptimize(state);
  }
}

std::vector<wire::Scene> scenes() {
  const sim::Setup setup = maze::built_in_setup("arcade", "coop");
  std::vector<wire::Scene> all{{{1}, wire::Stage::playing, {}, {}, sim::opening(setup, sim::SeatSet::first(4))}};
  for (const sim::Inputs& inputs : bot_inputs()) {
    all.push_back(all.back());
    wire::advance(all.back(), setup, inputs);
  }
  return all;
}

void encode_delta(benchmark::State& run) {
  const std::vector<wire::Scene> all = scenes();
  const auto age = static_cast<std::size_t>(run.range(0));
  wire::SnapshotCodec codec;
  std::string bytes;
  std::size_t next = 0;
  double total = 0;
  while (run.KeepRunning()) {
    next = (next + 1) % (all.size() - age);
    codec.encode(all[next + age], &all[next], {}, bytes);
    total += static_cast<double>(bytes.size());
  }
  run.counters["bytes"] = {total, benchmark::Counter::kAvgIterations};
}

void hash(benchmark::State& run) {
  const sim::State state = scenes().back().state;
  while (run.KeepRunning()) benchmark::DoNotOptimize(sim::hash_of(state));
}

void seal(benchmark::State& run) {
  wire::Entropy entropy = wire::Entropy::from_seed(1);
  wire::Seal sealer({entropy.draw<wire::SessionKey>(), entropy.draw<wire::SessionKey>()});
  wire::PacketCodec codec;
  wire::DatagramBuffer buffer;
  const std::string snapshot(16, 's');
  while (run.KeepRunning())
    benchmark::DoNotOptimize(sealer.close({}, codec.encode(wire::ServerPacket{.snapshot = snapshot}), buffer));
}

template <class Work>
void on_replay(benchmark::State& run, Work work) {
  const auto minutes = static_cast<int>(run.range(0));
  const std::string file = replay::to_replay_file(busy_recording(4, minutes * kMinute));
  while (run.KeepRunning()) work(replay::read_replay(file));
  run.counters["times_real_time"] = {minutes * 60.0, benchmark::Counter::kIsIterationInvariantRate};
  run.counters["bytes_a_minute"] = static_cast<double>(file.size()) / minutes;
}

void verify_replay(benchmark::State& run) {
  on_replay(run, [](const replay::Recording& recording) { benchmark::DoNotOptimize(replay::verify(recording)); });
}

// The worst seek there is: to the end of a file that has only just been opened.
void seek_replay(benchmark::State& run) {
  on_replay(run, [](replay::Recording recording) {
    sim::Tick end = replay::Timeline(std::move(recording)).at(sim::kLastTick).tick;
    benchmark::DoNotOptimize(end);
  });
}

void bot_tick(benchmark::State& run) {
  const sim::Setup setup = maze::built_in_setup("arcade", "versus");
  while (run.KeepRunningBatch(kMinute)) {
    bot::Table table(setup, 4, static_cast<bot::Strength>(run.range(0)), 1);
    for (int tick = 0; tick < kMinute; ++tick) table.play();
  }
}

BENCHMARK(step);
BENCHMARK(encode_delta)->ArgName("age")->Arg(2)->Arg(11);
BENCHMARK(hash);
BENCHMARK(seal);
BENCHMARK(verify_replay)->ArgName("minutes")->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);
BENCHMARK(seek_replay)->ArgName("minutes")->Arg(6)->Arg(60)->Unit(benchmark::kMillisecond);
BENCHMARK(bot_tick)->ArgName("strength")->DenseRange(0, 2);

}  // namespace
}  // namespace mazechase::test

BENCHMARK_MAIN();
