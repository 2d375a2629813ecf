#include <fmt/format.h>

#include "client/tools/replay_report.hpp"
#include "common/base/ranges.hpp"
#include "common/cli/cli.hpp"
#include "common/files/recording_file.hpp"
#include "common/os/files.hpp"
#include "common/replay/framing.hpp"
#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "common/replay/recorder.hpp"
#include "common/replay/text_log.hpp"

namespace mazechase::tools {
namespace {

constexpr int kExitUnfinished = 3;

constexpr const char* kExamples =
    "  mazechase-replay info match.mcr\n"
    "  mazechase-replay verify match.mcr\n"
    "  mazechase-replay export match.mcr -o match.log\n"
    "  mazechase-replay import match.log copy.mcr";

struct Options {
  std::string file;
  std::string output;
};

// The commands other than verify work on the sound part of a flawed file, and say that they did.
int report_flaw(const Options& options, const replay::Recording& recording) {
  if (recording.condition != replay::Condition::whole)
    fmt::print(stderr, "{}: {}\n", options.file, recording.flaw.english());
  return recording.condition == replay::Condition::damaged ? cli::kExitFailure : 0;
}

int info(const Options& options) {
  const replay::Recording recording = files::open_recording(options.file);
  replay::Playback playback(recording);
  playback.play_to(recording.length);
  fmt::print("{}", describe(recording, playback.state()));
  return report_flaw(options, recording);
}

int verify(const Options& options) try {
  const replay::Recording recording = files::open_recording(options.file);
  const replay::Verdict verdict = replay::verify(recording);
  if (verdict.diverges_at) {
    fmt::print("diverges at tick {}: the inputs do not lead to the recorded hash\n", verdict.diverges_at->count);
    return cli::kExitFailure;
  }
  const bool whole = recording.condition == replay::Condition::whole;
  fmt::print("{}, hash {}\n", whole ? fmt::format("ok: {} ticks", verdict.end.tick.count) : recording.flaw.english(),
             sim::to_string(sim::hash_of(verdict.end)));
  return whole ? 0 : recording.condition == replay::Condition::unfinished ? kExitUnfinished : cli::kExitFailure;
} catch (const replay::CutBeforeStart& error) {
  fmt::print("{}\n", error.what());
  return kExitUnfinished;
}

int trace(const Options& options) {
  const replay::Recording recording = files::open_recording(options.file);
  replay::Playback playback(recording);
  const auto line = [&](const sim::Events& events) {
    return trace_line(playback.state(), recording.setup, events) + '\n';
  };
  cli::print_file(options.output, line({}), R"({"tick":0,)", "a trace");
  while (!playback.at_end()) {
    sim::Events events;
    playback.step(&events);
    options.output.empty() ? fmt::print("{}", line(events)) : os::append(options.output, line(events));
  }
  return report_flaw(options, recording);
}

int export_log(const Options& options) {
  const replay::Recording recording = files::open_recording(options.file);
  const std::string log = replay::write_text_log(recording);
  cli::print_file(options.output, log, log, "this log");
  return report_flaw(options, recording);
}

int import_log(const Options& options) {
  const replay::Recording recording = files::open_recording(options.file);
  std::error_code error;
  if (std::filesystem::equivalent(options.file, options.output, error))
    throw InputError(fmt::format("{} is the log itself; give the replay another name", options.output));
  os::check_replaceable(options.output, replay::kMagic, "a replay");  // the two names are easily swapped
  os::write_atomically(options.output, replay::to_replay_file(recording));
  return report_flaw(options, recording);
}

cli::Body define(CLI::App& app, Options& options) {
  app.require_subcommand(1);
  std::vector<std::pair<CLI::App*, int (*)(const Options&)>> commands;
  const auto add = [&](const char* name, int (*command)(const Options&), const char* purpose) {
    CLI::App* subcommand = commands.emplace_back(app.add_subcommand(name, purpose), command).first;
    subcommand->add_option("FILE", options.file, "A replay or a text log")->required();
    return subcommand;
  };
  add("info", info, "Print the setup, the length and the scores");
  add("verify", verify, "Re-simulate it; exit with 0 (whole), 1 (damaged or diverging) or 3 (unfinished)");
  cli::add_output_option(*add("trace", trace, "Print each tick's state and events, as a line of JSON"), options.output);
  cli::add_output_option(*add("export", export_log, "Print it as a text log"), options.output);
  add("import", import_log, "Make a replay of a text log")
      ->add_option("OUT", options.output, "The replay to write")
      ->required();
  return [commands, &options] {
    return ranges::find_if(commands, [](const auto& command) { return command.first->parsed(); })->second(options);
  };
}

}  // namespace
}  // namespace mazechase::tools

int main(int argc, char** argv) {
  using namespace mazechase;
  tools::Options options;
  return cli::run("mazechase-replay", "Inspects, verifies and converts replays.", tools::kExamples, argc, argv,
                  [&](CLI::App& app) { return tools::define(app, options); });
}
